"""A veteran's long lists at the table: techniques, spells, paths."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import D, Form
from herofolio_forms.kit.basics import Elided, clipped, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import Grid, column, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import Entry
from herofolio_rules.text.order import Search

T = TypeVar("T")

_MOST_WITHOUT_SEARCH = 12
_MOST_SHOWN = 60
_LONGEST_NAME, _LONGEST_DESCRIPTION = 200, 300


def searchable_list(
    form: Form[Doc, D],
    name: str,
    read: Callable[[], Sequence[T]],
    words: Callable[[T], str],
    build: Callable[[Form[Doc, D], Sequence[T]], QWidget],
    empty: str,
) -> QWidget:
    """Show what `build` makes of the items that `read` gives, or the words `empty`.

    A long list gets a search box called `name`, which looks in each item's `words`.
    """

    def found() -> list[T]:
        items = read()
        wanted = Search(search.text() if len(items) > _MOST_WITHOUT_SEARCH else "")
        if not wanted.query:
            return list(items)
        return [item for item in items if wanted.finds(words(item))]

    def listing(inner: Form[Doc, D], items: Sequence[T]) -> QWidget:
        if not items:
            return live_label(inner, lambda: "Nothing matches." if read() else empty, "empty")
        if (rest := len(items) - _MOST_SHOWN) <= 0:
            return build(inner, items)
        more = label(f"Search to find the other {rest}.", "small")
        return column(build(inner, items[:_MOST_SHOWN]), more)

    search = search_box(name, lambda _: form.document.changed.emit())
    holder = column(search, built_from(form, found, listing))
    form.follow(lambda: len(read()) > _MOST_WITHOUT_SEARCH, search.setVisible)
    return holder


def roll_tiles(buttons: Sequence[QWidget]) -> QWidget:
    """Lay out roll buttons three abreast where they fit, and no wider for being few."""
    spare = [QWidget() for _ in range(len(buttons), 3)]
    return Grid(*buttons, *spare, columns=3, least=14)


def entry_line(entry: Entry, summary: str, description: str, *buttons: QWidget) -> QWidget:
    """Make a row of such a list: what an entry is and does, and then its `buttons`."""
    name = entry.name.strip()[:_LONGEST_NAME] or "Unnamed"
    lines: list[QWidget] = [Elided(f"{name} †" if entry.starter else name, "heading")]
    if summary:
        lines.append(label(summary, "small"))
    if description:
        lines.append(label(clipped(description, _LONGEST_DESCRIPTION)))
    words = column(None, *lines, None, gap=2)
    return row((words, 1), *buttons, margins=(0, GAP), look="row")
