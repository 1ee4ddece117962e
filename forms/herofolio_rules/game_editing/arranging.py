"""Arranging the steps of making a character, and the boxes of the sheet, as cards in lanes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds, things
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft
from herofolio_rules.game_editing.mentions import SHEET_ROWS
from herofolio_rules.game_editing.offers import ARRANGED
from herofolio_rules.game_editing.renaming import is_the_books
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.steps import steps_of


class Board(Enum):
    STEPS = auto()
    SHEET = auto()


class Card(NamedTuple):
    """A group, or a thing by itself. `name` is what the file calls it."""

    name: str
    label: str
    icon: str


class Arrangement(NamedTuple):
    lanes: list[list[Card]]
    # Those that the author leaves to us.
    unplaced: list[Card]


def arrangement(draft: Draft, base: BaseGame, board: Board) -> Arrangement:
    cards: dict[str, Card] = {}
    # Each thing's own name, after that of its group if it has one.
    names: list[list[str]] = []
    for part in draft.parts(WHOLE_GAME, *ARRANGED):
        key, group = draft.key_of(part), draft.words((*part.place, "group"))
        cards.setdefault(folded(key), Card(key, draft.name_of(part), part.kind.icon))
        if group:
            cards[folded(group)] = Card(group, group, "squares-four")
        if not (is_the_books(base, part) or draft.is_on((*part.place, "hidden"))):
            names.append([folded(each) for each in (group, key) if each])
    lanes = [
        [cards.get(folded(name), Card(name, name, "question")) for name in _names_in(draft, lane)]
        for lane in _lanes(draft, board)
    ]
    placed = {folded(card.name) for lane in lanes for card in lane}
    unplaced = dict.fromkeys(own[0] for own in names if placed.isdisjoint(own))
    return Arrangement(lanes, [cards[name] for name in unplaced])


def with_usual_rows(draft: Draft, rows: Sequence[Sequence[str]]) -> Draft:
    """Write out the rows that we would give the sheet, so that the author can change them."""
    return draft.append(SHEET_ROWS, [list(row) for row in rows]) if rows else draft


def with_usual_steps(draft: Draft, program: Program) -> Draft:
    """As `with_usual_rows`. The first step, and the one for advancing, stay ours."""
    ours = steps_of(program)[len(program.game.steps) + (not program.game.extends) :]
    steps = []
    for step in ours:
        names = dict.fromkeys(thing.naming.group or thing.key for thing in step.things)
        if not step.later:
            steps.append({kinds.STEP.named_by: step.title, "holds": list(names)})
    return things.add_rows(draft, WHOLE_GAME, kinds.STEP, steps)


def place_card(draft: Draft, board: Board, name: str, lane: int | None, position: int) -> Draft:
    """Move a card to a `position` among a lane's others, or with None, leave it to us.

    The lane after the last is a new one. A lane goes when its last card does, unless it is a step
    to which the author has given words of their own.
    """
    if lane == len(_lanes(draft, board)):
        draft = _with_new_lane(draft, board, name)
    for index, place in reversed(list(enumerate(_lanes(draft, board)))):
        before = _names_in(draft, place)
        names = [each for each in before if folded(each) != folded(name)]
        if index == lane:
            names.insert(position, name)
        if names == before:
            continue
        if names or (board is Board.STEPS and _has_own_words(draft, place[:-1], name)):
            draft = draft.put(place, names)
        else:
            draft = things.take_out(draft, place if board is Board.SHEET else place[:-1])
    return draft


def move_lane(draft: Draft, board: Board, lane: int, step: int) -> Draft:
    """Swap a lane with the one after it, or with a `step` of −1, before it."""
    lanes = _lanes(draft, board)
    if not 0 <= lane + step < len(lanes):
        return draft
    if board is Board.STEPS:
        return things.move(draft, draft.part_at(lanes[lane]), step)[0]
    one, other = lanes[lane], lanes[lane + step]
    return draft.put(one, draft.get(other)).put(other, draft.get(one))


def _lanes(draft: Draft, board: Board) -> list[Place]:
    if board is Board.STEPS:
        return [(*step.place, "holds") for step in draft.parts(WHOLE_GAME, kinds.STEP)]
    return [(*SHEET_ROWS, index) for index in range(len(draft.items(SHEET_ROWS)))]


def _names_in(draft: Draft, lane: Place) -> list[str]:
    return [str(name) for name in draft.items(lane)]


def _with_new_lane(draft: Draft, board: Board, name: str) -> Draft:
    if board is Board.SHEET:
        return draft.append(SHEET_ROWS, [[name]])
    return things.add(draft, BaseGame(), WHOLE_GAME, kinds.STEP, _label_of(draft, name))[0]


def _has_own_words(draft: Draft, step: Place, card: str) -> bool:
    title, about = draft.name_of(draft.part_at(step)), draft.words((*step, kinds.ABOUT.key))
    return bool(about) or title != _label_of(draft, card)


def _label_of(draft: Draft, name: str) -> str:
    shown = arrangement(draft, BaseGame(), Board.STEPS)
    cards = [*shown.unplaced, *(card for lane in shown.lanes for card in lane)]
    return next((card.label for card in cards if card.name == name), name)
