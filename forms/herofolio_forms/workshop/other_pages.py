"""The page for adding a thing, and a hack's page of its book's numbers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.kit.basics import Pressable, button, icon, label
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import Grid, card, column, fill, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.workshop.field import Field, SourceForm, Subject, Typing
from herofolio_forms.workshop.inner_things import add_and_show
from herofolio_forms.workshop.open_game import OpenGame
from herofolio_forms.workshop.simple_boxes import remark
from herofolio_forms.workshop.thing_page import page_heading
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import WHOLE_GAME
from herofolio_rules.game_editing.settings import Holds, Kind, Setting
from herofolio_rules.text.wording import with_article

_SHELVES = {
    "What a character has": (
        *(kinds.NUMBER, kinds.TRACK, kinds.VALUE, kinds.CHOICE, kinds.LIST, kinds.TEXT, kinds.TICK),
        kinds.ROLL,
    ),
    "How the game works": (
        *(kinds.BUDGET, kinds.CHECK, kinds.TABLE, kinds.ARRAY, kinds.REST, kinds.REMINDER),
    ),
}
_LABELS = Setting("labels", "Name", Holds.LINE)


def add_page(game: OpenGame, show_tutorial: Callable[[], object]) -> QWidget:
    blurb = "Choose what to add. The trial character gets it at once."
    if game.base.title:
        blurb = f"All of {game.base.title} stays. Choose what to add to it."
    parts = [page_heading("plus", "Add something", blurb)]
    for title, offered in _SHELVES.items():
        tiles = Grid(*(_tile(game, kind) for kind in offered), columns=2, least=13)
        parts.append(column(label(title, "caption"), tiles, gap=6))
    tutorial = button("Follow the tutorial", show_tutorial, "book-open", "quiet")
    return column(*parts, tutorial, gap=12)


def _tile(game: OpenGame, kind: Kind) -> QWidget:
    name = f"Add {with_article(kind.noun.lower())}"
    tile = Pressable(name, partial(add_and_show, game, WHOLE_GAME, kind), "option")
    tile.repeats = False
    tile.setAccessibleDescription(kind.blurb)
    words = column(label(kind.noun, "heading"), label(kind.blurb, "small"), None, gap=0)
    fill(tile.content, column(icon(kind.icon, "mark"), None), (words, 1), gap=10, margins=(12, GAP))
    return tile


def book_page(form: SourceForm, game: OpenGame) -> QWidget:
    base = game.base
    blurb = "Type over a name to change it everywhere, or change how a number is worked out."
    parts = [page_heading("book-bookmark", f"The numbers of {base.title}", blurb)]
    for kind, names in ((kinds.BUDGET, base.budgets), (kinds.VALUE, base.values)):
        lines = [_book_line(form, game, kind, key, name) for key, name in names.items()]
        if lines:
            title = kind.plural if kind is kinds.BUDGET else "Numbers"
            parts.append(card(title, column(*lines, gap=GAP // 2)))
    return column(*parts, gap=12)


def _book_line(form: SourceForm, game: OpenGame, kind: Kind, key: str, name: str) -> QWidget:
    field = Field(Subject(game, WHOLE_GAME), _LABELS, (key,))
    box = line_edit(f"New name for {name}", name)

    def rename(typed: str) -> None:
        if typed.strip() not in ("", name):
            field.set(typed.strip(), typing=True)
        elif field.get() is not None:
            field.take_out()

    Typing(form, box, lambda: game.draft.words(field.place) or name, rename)
    caption = "Change its total" if kind is kinds.BUDGET else "Change its formula"
    change = button(caption, partial(_replace, game, kind, key), look="quiet")
    change.setAccessibleName(f"{caption}: {name}")
    return column(row((box, 1), change), remark(form, field), gap=2)


def _replace(game: OpenGame, kind: Kind, key: str) -> None:
    """Go to the hack's own entry for one of the book's numbers, which starts as the book has it."""
    place = (kind.table, key)
    if game.draft.get(place) is None:
        start: dict[str, object] = {"formula": f"book({key})"}
        if kind is kinds.BUDGET:
            start = {"total": game.trial.granted(key) if game.trial else 0}
        game.edit(game.draft.put(place, start), ("labels",))
    game.show(game.draft.part_at(place))
