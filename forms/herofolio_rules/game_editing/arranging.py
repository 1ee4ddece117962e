"""Arranging the steps of making a character, and the boxes of the sheet, as cards in lanes."""

from enum import Enum, auto
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds, things
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft
from herofolio_rules.game_editing.mentions import SHEET_ROWS
from herofolio_rules.game_editing.offers import ARRANGED, FIGURES, STORED
from herofolio_rules.game_editing.renaming import is_the_books
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.mistakes import Place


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
    wanted = ARRANGED if board is Board.SHEET else (*STORED, *FIGURES[1:])
    cards: dict[str, Card] = {}
    # Each thing's own name, after that of its group if it has one.
    names: list[list[str]] = []
    for part in draft.parts(WHOLE_GAME, *wanted):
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


def place_card(draft: Draft, board: Board, name: str, lane: int | None, position: int) -> Draft:
    """Move a card to a `position` among a lane's others, or with None, leave it to us.

    The lane after the last is a new one. A row of the sheet goes when its last card does.
    """
    if lane == len(_lanes(draft, board)):
        draft = _with_new_lane(draft, board, name)
    for index, place in reversed(list(enumerate(_lanes(draft, board)))):
        before = _names_in(draft, place)
        names = [each for each in before if folded(each) != folded(name)]
        if index == lane:
            names.insert(position, name)
        if names != before:
            is_gone = board is Board.SHEET and not names
            draft = things.take_out(draft, place) if is_gone else draft.put(place, names)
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
    shown = arrangement(draft, BaseGame(), board)
    cards = [*shown.unplaced, *(card for lane in shown.lanes for card in lane)]
    title = next((card.label for card in cards if card.name == name), name)
    return things.add(draft, BaseGame(), WHOLE_GAME, kinds.STEP, title)[0]
