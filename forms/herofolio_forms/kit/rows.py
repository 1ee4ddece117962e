"""A list that the player adds to. A long one is paged and searchable, so its size costs nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.form import D, Form, WidgetBuilder
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, tool
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import column, discard, fill, flow, row
from herofolio_forms.kit.packs import from_pack, keep_button, starter_note, starter_tag
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.text.order import Search
from herofolio_rules.text.wording import with_article


def _name_of(item: object) -> str:
    """An item is either a model with a name, or one plain value."""
    return str(getattr(item, "name", item))


class _Row(NamedTuple, Generic[Doc, D]):
    form: Form[Doc, D]
    widget: QWidget


class Rows(QFrame, Generic[Doc, D]):
    """The list at `key`, with a row for each item. `noun` is what one item is called.

    `build` makes one row, from a form at that row's place.
    `new` is what "Add" appends. Without it, rows come only from `adders` and the `category`.
    `empty` is shown while there are no rows.
    `adders_first` puts the buttons above the rows, which suits a list that needs no typing.
    `category` lets rows be taken from a pack, and kept in one.
    `order` gives the positions to show, where that isn't all of them in the file's order.
    `words` gives the text of an item that a search looks in.
    `on_add` is called with a new item in place of appending it, where more than the list changes.
    `reveals_added` says whether to scroll to a row that has just been added, and put the cursor
    in it.
    `margin` makes what stands to the left of a whole row, such as its indent.
    """

    def __init__(
        self,
        form: Form[Doc, D],
        key: str,
        noun: str,
        build: WidgetBuilder[Doc, D],
        *,
        new: object = None,
        empty: str = "",
        category: PackCategory[E] | None = None,
        adders: Sequence[QWidget] = (),
        adders_first: bool = False,
        order: Callable[[], Sequence[int]] | None = None,
        words: Callable[[Any], str] = _name_of,
        movable: bool = False,
        page_size: int = 12,
        on_add: Callable[[Any], object] | None = None,
        reveals_added: Callable[[], bool] = lambda: True,
        margin: WidgetBuilder[Doc, D] | None = None,
    ) -> None:
        super().__init__()
        self._form, self._key, self._noun, self._build = form, key, noun, build
        self._words, self._movable, self._page_size = words, movable, page_size
        self._on_add, self._reveals_added, self._margin = on_add, reveals_added, margin
        self._keep_button = partial(keep_button, category=category) if category else None
        self._order = order or (lambda: range(len(form.get(key))))
        # The rows of the open page, by their positions in the list.
        self._rows: dict[int, _Row[Doc, D]] = {}
        self._page = 0
        self._count = len(form.get(key))
        # The positions that the search found, or None while there is no search.
        self._matches: set[int] | None = None
        self._pager: _Pager | None = None
        self._empty = _Invitation(empty, None if new is None else partial(self.add, new))
        self._has_invitation = bool(empty)
        self._list = QFrame()
        self._lines = fill(QVBoxLayout(self._list), gap=0)
        buttons = list(adders)
        if new is not None:
            add = button(f"Add {with_article(noun)}", lambda: self.add(new), "plus", "quiet")
            buttons.append(add)
        if category:
            buttons.append(from_pack(form, category, self.add))
        self._adders = flow(*buttons)
        self._layout = fill(QVBoxLayout(self), self._empty, self._list, self._adders, gap=GAP // 2)
        form.watch(self._refresh)
        self._layout.insertWidget(self._layout.count() - 1, starter_note(form, self._entries))
        if adders_first:
            self._layout.removeWidget(self._adders)
            self._layout.insertWidget(0, self._adders)
        form.anchor(key, self)
        form.also_find(self._find)

    def add(self, item: object) -> None:
        """Add `item` to the list, as one undoable step."""
        if self._on_add:
            self._on_add(item)
        else:
            path = self._form.path(self._key)
            self._form.edit(lambda character: edits.append(character, path, item), self._key)

    def _entries(self) -> list[Entry]:
        items = self._form.get(self._key)
        return [items[index] for index in self._rows if isinstance(items[index], Entry)]

    def _refresh(self) -> None:
        count = len(self._form.get(self._key))
        # A row that has just been added is brought into view, however it came.
        has_new_row = count == self._count + 1 and self.isVisible() and self._reveals_added()
        if count != self._count:
            self._count = count
            query = self._pager.query if self._pager else ""
            self._search_for("" if has_new_row else query)
        last = count - 1
        self._turn_to(last if has_new_row else None)
        if has_new_row and last in self._rows:
            lead_to(self._rows[last].widget, if_hidden=True)

    def _turn_to(self, wanted: int | None = None) -> None:
        """Show the page with the row at the position `wanted`, or else the page that is open."""
        every = self._order()
        found = every if self._matches is None else [i for i in every if i in self._matches]
        if wanted is not None and wanted in found:
            self._page = found.index(wanted) // self._page_size
        last_page = (len(found) - 1) // self._page_size
        self._page = max(0, min(self._page, last_page))
        first = self._page * self._page_size
        shown = list(found[first : first + self._page_size])
        self._show_rows(shown)
        self._empty.setVisible(not every and self._has_invitation)
        self._list.setVisible(bool(shown))
        paged = len(every) > self._page_size or self._matches is not None
        if paged and not self._pager:
            self._pager = _Pager(self._search_changed, self._turn_pages)
            self._layout.insertWidget(self._layout.indexOf(self._list), self._pager)
        if self._pager:
            self._pager.setVisible(paged)
            self._pager.display(first, len(shown), len(found))

    def _show_rows(self, shown: list[int]) -> None:
        for index in set(self._rows) - set(shown):
            discard(self._rows.pop(index).widget)
        for kept in self._rows.values():
            kept.form.refresh()
        if shown == list(self._rows):
            return
        self._rows = {index: self._rows.get(index) or self._make(index) for index in shown}
        for position, each in enumerate(self._rows.values()):
            if self._lines.indexOf(each.widget) != position:
                self._lines.removeWidget(each.widget)
                self._lines.insertWidget(position, each.widget)
            restyle(each.widget, first=position == 0)
            each.widget.show()

    def _make(self, index: int) -> _Row[Doc, D]:
        inner = self._form.inner(f"{self._key}.{index}")
        content = self._build(inner)
        tools: list[QWidget] = []
        if self._movable:
            earlier = tool("arrow-up", f"Move this {self._noun} up", lambda: self._move_up(index))
            earlier.setEnabled(index > 0)
            tools.append(earlier)
        if self._keep_button:
            tools.append(self._keep_button(inner))
        if isinstance(inner.get(), Entry):
            tools.insert(0, starter_tag(inner, brief=True))
        remove = tool("trash", f"Remove this {self._noun}", lambda: self._remove(index))
        remove.repeats = False
        tools.append(remove)
        corner = column(row(*tools, gap=0), None, margins=(0, 2, 0, 0))
        indents = [self._margin(inner)] if self._margin else []
        widget = row(*indents, (content, 1), corner, gap=GAP // 2, margins=(0, GAP), look="row")
        widget.setAccessibleName(f"{self._noun} {index + 1}")
        # A row that is one plain value is anchored by its own field.
        if not inner.find(inner.place):
            inner.anchor("", widget)
        return _Row(inner, widget)

    def _remove(self, index: int) -> None:
        path = self._form.path(f"{self._key}.{index}")
        self._form.edit(lambda character: edits.remove(character, path), self._key)

    def _move_up(self, index: int) -> None:
        path = self._form.path(self._key)
        self._form.edit(lambda c: edits.swap(c, path, index - 1, index), self._key)

    def _turn_pages(self, pages: int) -> None:
        self._page += pages
        self._turn_to()
        announce(self, self._pager.place.text() if self._pager else "")

    def _search_changed(self, query: str) -> None:
        self._page = 0
        self._search_for(query)
        self._turn_to()

    def _search_for(self, query: str) -> None:
        """Matches are fixed here, so that a row doesn't vanish while it is being renamed."""
        search, items = Search(query), enumerate(self._form.get(self._key))
        self._matches = None
        if search.query:
            self._matches = {index for index, item in items if search.finds(self._words(item))}
        if self._pager and not query:
            self._pager.clear()

    def _find(self, path: str) -> QWidget | None:
        prefix = f"{self._form.path(self._key)}."
        if not path.startswith(prefix):
            return None
        position = path.removeprefix(prefix).partition(".")[0]
        if not position.isdecimal():
            return None
        if (index := int(position)) not in self._rows:
            self._search_for("")
            self._turn_to(index)
        return self._rows[index].form.find(path) if index in self._rows else None


class _Invitation(QFrame):
    """Says what belongs in an empty list. Whoever clicks it to type gets a row to type in."""

    def __init__(self, words: str, add: Callable[[], object] | None) -> None:
        super().__init__()
        self._add = add
        fill(QVBoxLayout(self), label(words, "muted"), margins=(0, 0, 0, 4))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._add and event.button() is Qt.MouseButton.LeftButton:
            self._add()
        else:
            event.ignore()


class _Pager(QFrame):
    def __init__(self, searched: Callable[[str], None], step: Callable[[int], None]) -> None:
        super().__init__()
        self._search = search_box("Find in this list", searched)
        sized(self._search, most_width=20)
        self.place = label("", "small", wrap=False)
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._back = tool("caret-left", "Earlier rows", lambda: step(-1))
        self._forward = tool("caret-right", "Later rows", lambda: step(1))
        line = row((self._search, 4), None, self._back, self.place, self._forward, gap=GAP // 2)
        fill(QVBoxLayout(self), line)

    @property
    def query(self) -> str:
        return self._search.text()

    def clear(self) -> None:
        self._search.blockSignals(True)
        self._search.clear()
        self._search.blockSignals(False)

    def display(self, first: int, shown: int, found: int) -> None:
        self.place.setText(f"{first + 1}–{first + shown} of {found}" if found else "None found")
        self._back.setEnabled(first > 0)
        self._forward.setEnabled(first + shown < found)
