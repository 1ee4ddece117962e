"""A veteran's long lists at the table: techniques, spells, paths."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import D, Form
from herofolio_forms.kit.basics import Elided, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import Grid, column, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Entry
from herofolio_rules.text.order import Search

T = TypeVar("T")

_AT_A_GLANCE = 12
_MOST_SHOWN = 60
_LONGEST = 300


def searchable_list(
    form: Form[C, D],
    name: str,
    read: Callable[[], Sequence[T]],
    words: Callable[[T], str],
    build: Callable[[Form[C, D], Sequence[T]], QWidget],
    empty: str,
) -> QWidget:
    """Like `each`. A long list gets a search box called `name`, and `build` gets the matches."""

    def found() -> list[T]:
        items = read()
        wanted = Search(search.text() if len(items) > _AT_A_GLANCE else "")
        if not wanted.query:
            return list(items)
        return [item for item in items if wanted.finds(words(item))]

    def listing(inner: Form[C, D], items: Sequence[T]) -> QWidget:
        if not items:
            return live_label(inner, lambda: "Nothing matches." if read() else empty, "empty")
        if (rest := len(items) - _MOST_SHOWN) <= 0:
            return build(inner, items)
        more = label(f"Search to find the other {rest}.", "small")
        return column(build(inner, items[:_MOST_SHOWN]), more)

    search = search_box(name, lambda _: form.document.changed.emit())
    holder = column(search, built_from(form, found, listing))
    form.follow(lambda: len(read()) > _AT_A_GLANCE, search.setVisible)
    return holder


def roll_tiles(buttons: Sequence[QWidget]) -> QWidget:
    """Roll buttons, three abreast where they fit, and no wider for being few."""
    spare = [QWidget() for _ in range(len(buttons), 3)]
    return Grid(*buttons, *spare, columns=3, least=14)


def entry_line(entry: Entry, summary: str, description: str, *buttons: QWidget) -> QWidget:
    """A row of such a list: what it is and what it does, then what can be done with it."""
    name = Elided(f"{entry.name.strip()[:200] or 'Unnamed'} {'†' * entry.starter}", "heading")
    short = description[:_LONGEST] + "…" * (len(description) > _LONGEST)
    lines = [label(words, look) for words, look in ((summary, "small"), (short, "")) if words]
    words = column(None, name, *lines, None, gap=2)
    return row((words, 1), *buttons, margins=(0, GAP), look="row")


# FORMER NAMES
line = entry_line
searched = searchable_list
tiles = roll_tiles
