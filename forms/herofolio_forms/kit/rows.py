"""A list that the player adds to. A long one is paged and searchable, so its size costs nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.form import D, Form, WidgetBuilder
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, tool
from herofolio_forms.kit.focus import focus_if_in_view, lead_to
from herofolio_forms.kit.layout import column, discard, fill, flow, row, set_shown
from herofolio_forms.kit.pack_ideas import pack_ideas
from herofolio_forms.kit.packs import from_pack, keep_button, starter_note, starter_tag
from herofolio_forms.kit.pager import Pager
from herofolio_forms.kit.steady import SteadyArea, area_of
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
    move_up: QWidget | None


class Rows(QFrame, Generic[Doc, D]):
    """The list at `key`, with a row for each item. `noun` is what one item is called.

    `build` makes one row, from a form at that row's place.
    `new` is what "Add" appends. Without it, rows come only from `adders` and the `category`.
    `empty` is shown while there are no rows, and for as long as the `ideas` under it.
    `adders_first` puts the buttons above the rows, which suits a list that needs no typing.
    `category` lets rows be taken from a pack, and kept in one.
    `ideas` is how many of the packs' entries to show over a list that starts out empty.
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
        ideas: int = 0,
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
        self._shown: list[int] = []
        self._page = 0
        self._count = len(form.get(key))
        # The positions that the search found, or None while there is no search.
        self._matches: set[int] | None = None
        self._pager: Pager | None = None
        self._empty = _Invitation(empty, None if new is None else partial(self._add_first, new))
        self._has_invitation = bool(empty)
        self._adders_first = adders_first
        # The position of a new row that was too tall to appear above the buttons.
        self._below_adders: int | None = None
        buttons = list(adders)
        if new is not None:
            add = button(f"Add {with_article(noun)}", lambda: self.add(new), "plus", "quiet")
            buttons.append(add)
        if category:
            buttons.append(from_pack(form, category, self.add))
        self._adders = flow(*buttons)
        self._ideas: QWidget | None = None
        if category and ideas and not self._count:
            self._ideas = pack_ideas(form, key, category, ideas, self.add)
        self._layout = fill(QVBoxLayout(self), self._empty, self._adders, gap=0)
        self._note: QWidget | None = None
        form.watch(self._refresh)
        self._note = starter_note(form, self._entries)
        self._note.setContentsMargins(0, 0, 0, GAP // 2)
        self._arrange()
        form.anchor(key, self)
        form.also_find(self._find)

    def add(self, item: object) -> None:
        """Add `item` to the list, as one undoable step."""
        if self._on_add:
            self._on_add(item)
        else:
            path = self._form.path(self._key)
            self._form.edit(lambda character: edits.append(character, path, item), self._key)

    def hideEvent(self, event: QHideEvent) -> None:
        """Tidy up once the player has left the page, when nothing is under their pointer."""
        if event.spontaneous():
            return
        if self._ideas and self._count:
            discard(self._ideas)
            self._ideas = None
            self._empty.hide()
        if self._below_adders is not None:
            self._below_adders = None
            self._arrange()

    def _add_first(self, item: object) -> None:
        if not self._count:
            self.add(item)

    def _entries(self) -> list[Entry]:
        items = self._form.get(self._key)
        return [items[index] for index in self._shown if isinstance(items[index], Entry)]

    def _has_starters(self) -> bool:
        return any(entry.starter for entry in self._entries())

    def _refresh(self) -> None:
        count = len(self._form.get(self._key))
        # A row that has just been added is brought into view, however it came.
        has_new_row = count == self._count + 1 and self.isVisible() and self._reveals_added()
        if count != self._count:
            self._count, self._below_adders = count, None
            query = self._pager.query if self._pager else ""
            self._search_for("" if has_new_row else query)
        if has_new_row:
            self._reveal(count - 1)
        else:
            self._turn_to()

    def _reveal(self, index: int) -> None:
        """Show a new row, without moving the button that was clicked for it."""
        self._turn_to(index)
        if index not in self._rows:
            return
        new, area = self._rows[index].widget, area_of(self)
        if not (area and area.held):
            lead_to(new, if_hidden=True)
        elif self._adders.isAncestorOf(area.held):
            QTimer.singleShot(0, new, partial(self._make_room, index, area))
            lead_to(new, if_hidden=True)
        else:
            focus_if_in_view(new)

    def _make_room(self, index: int, area: SteadyArea) -> None:
        """Put a new row under the buttons, if its top would be out of view above them."""
        area.settle()
        if index in self._rows and self._rows[index].widget.mapTo(area, QPoint()).y() < 0:
            self._below_adders = index
            self._arrange()

    def _turn_to(self, wanted: int | None = None) -> None:
        """Show the page with the row at the position `wanted`, or else the page that is open."""
        every = self._order()
        found = every if self._matches is None else [i for i in every if i in self._matches]
        if wanted is not None and wanted in found:
            self._page = found.index(wanted) // self._page_size
        last_page = (len(found) - 1) // self._page_size
        self._page = max(0, min(self._page, last_page))
        first = self._page * self._page_size
        self._shown = shown = list(found[first : first + self._page_size])
        self._show_rows(shown)
        self._empty.setVisible(self._has_invitation and (not every or self._ideas is not None))
        paged = len(every) > self._page_size or self._matches is not None
        if paged and not self._pager:
            self._pager = Pager(self._search_changed, self._turn_pages)
            self._arrange()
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
        self._arrange()
        for position, each in enumerate(self._rows.values()):
            restyle(each.widget, first=position == 0)
            each.widget.show()

    def _arrange(self) -> None:
        rows = [each.widget for each in self._rows.values()]
        every = (self._empty, self._ideas, self._pager, *rows, self._note)
        parts = [part for part in every if part]
        if self._adders_first:
            parts.insert(0, self._adders)
        elif self._below_adders in self._rows:
            parts.insert(parts.index(self._rows[self._below_adders].widget), self._adders)
        else:
            parts.append(self._adders)
        for position, part in enumerate(parts):
            if self._layout.indexOf(part) != position:
                self._layout.removeWidget(part)
                self._layout.insertWidget(position, part)

    def _make(self, index: int) -> _Row[Doc, D]:
        inner = self._form.inner(f"{self._key}.{index}")
        content = self._build(inner)
        tools: list[QWidget] = []
        earlier = None
        if self._movable:
            earlier = tool("arrow-up", f"Move this {self._noun} up", lambda: self._move_up(index))
            earlier.setEnabled(index > 0)
            tools.append(earlier)
        if self._keep_button:
            tools.append(self._keep_button(inner))
        if isinstance(inner.get(), Entry):
            # Where any row has a dagger, all leave room for one, so that their fields line up.
            dagger = sized(column(starter_tag(inner, brief=True)), width=0.9, plus=20)
            inner.follow(self._has_starters, partial(set_shown, dagger))
            tools.insert(0, dagger)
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
        return _Row(inner, widget, earlier)

    def _remove(self, index: int) -> None:
        path = self._form.path(f"{self._key}.{index}")
        self._form.edit(lambda character: edits.remove(character, path), self._key)

    def _move_up(self, index: int) -> None:
        path = self._form.path(self._key)
        self._form.edit(lambda c: edits.swap(c, path, index - 1, index), self._key)
        # The row keeps its place under the pointer, so that a second click moves it further.
        moved = self._rows.get(index - 1)
        if moved and moved.move_up and (area := area_of(self)):
            area.hold_instead(moved.move_up)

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
        fill(QVBoxLayout(self), label(words, "muted"), margins=(0, 0, 0, GAP))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._add and event.button() is Qt.MouseButton.LeftButton:
            self._add()
        else:
            event.ignore()
