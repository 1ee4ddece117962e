"""A list as a table. What has no room in a column goes under its row."""

from collections.abc import Sequence
from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Thing
from herofolio_rules.game_files.pack_categories import additions_in_words
from herofolio_rules.game_files.phrases import formula_in_words
from herofolio_rules.game_files.play.rolling import dice_roll
from herofolio_rules.text.wording import joined, shortened
from herofolio_sheets.common import listing
from herofolio_sheets.drawing.styles import CAPTION
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.generated.figures import number_or_dots
from herofolio_sheets.generated.slots import Slots, is_spare
from herofolio_sheets.nodes.entries import Flow
from herofolio_sheets.nodes.figures import Choices, Number, Tally, Tick
from herofolio_sheets.nodes.groups import Node, Panel, Share, Stack
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, narrow, template_path
from herofolio_sheets.nodes.words import Answer, Cell, Text, Voice

# The least that the name, and any other column of words, needs.
_NAME_WIDTH, _WORDS_WIDTH, _LONG_WORDS_WIDTH = 95, 56, 120
_WIDEST_NUMBERS, _DICE_WIDTH = 70, 44
_MOST_UNDER_A_SPARE_ROW = 6
_ROWS, _ROWS_OF_AN_ONLY_LIST = 4, 8
_MOST_ROWS = 12


def width_needed(slots: Slots, rows: parts.List) -> float:
    """For all of a row to be in columns."""
    return _NAME_WIDTH + sum(_width(slots, thing) for thing in _things(slots, rows))


def list_panel(slots: Slots, rows: parts.List, width: float) -> Panel:
    """`width` is about what the panel will have."""
    in_columns, below, left = [], [], width - _NAME_WIDTH
    for thing in _things(slots, rows):
        if _width(slots, thing) <= left:
            in_columns.append(thing)
            left -= _width(slots, thing)
        else:
            below.append(thing)
    columns = [Column(shortened(rows.one, 16).capitalize() or "Name", Share(1.2))]
    columns += [_column(slots, thing) for thing in in_columns]
    make_row = partial(_row, slots, rows, in_columns, below)
    table = listing(
        slots.sheet, rows.path(), columns, make_row, least=_lines(slots, rows), grow=1.5
    )
    formulas = _formulas(slots, rows) if slots.sheet.blank else ""
    key = Text(formulas, Voice.SMALL_PRINT) if formulas else None
    return Panel(rows.label, [table, key], _aside(slots, rows))


def _lines(slots: Slots, rows: parts.List) -> int:
    """How many rows to make room for. A game's only list has the room of several."""
    is_alone = len(slots.game.top.lists) == 1 and not slots.game.extends
    wanted = _ROWS_OF_AN_ONLY_LIST if is_alone else _ROWS
    most = rows.max.constant if rows.max else None
    return wanted if most is None else max(1, min(int(most), _MOST_ROWS))


def _things(slots: Slots, rows: parts.List) -> list[Thing]:
    scope = rows.row
    short, long = [x for x in scope.texts if not x.long], [x for x in scope.texts if x.long]
    values = [each for each in scope.values if not each.hidden]
    rolls = [each for each in scope.rolls if _has_column(slots, each)]
    return [*scope.choices, *short, *scope.numbers, *scope.ticks, *values, *rolls, *long]


def _has_column(slots: Slots, roll: parts.Roll) -> bool:
    """A row's damage is printed ready to roll, on a sheet whose numbers can't be typed over."""
    is_fixed = not (slots.sheet.options.fillable or slots.sheet.on_screen)
    return (
        is_fixed and roll.damage and not roll.asks and bool(slots.program.dice[roll.dice.dice].dice)
    )


def _ready_to_roll(slots: Slots, roll: parts.Roll, row: str) -> Slot:
    if is_spare(row) or slots.sheet.blank:
        return Slot()
    try:
        notation = dice_roll(slots.standing, roll.dice, row).notation
    except HerofolioError:
        return Slot()
    return Slot(notation, faint=slots.sheet.options.pencil)


def _width(slots: Slots, thing: Thing) -> float:
    title = min(width_of(thing.label, CAPTION) + 5, _WIDEST_NUMBERS)
    if isinstance(thing, parts.Figure):
        spare_row = template_path(f"fields.{thing.owner}")
        return max(title, number_or_dots(slots, thing, spare_row)[1])
    if isinstance(thing, parts.Tick):
        return max(title, 18)
    if isinstance(thing, parts.Roll):
        return max(title, _DICE_WIDTH)
    return _LONG_WORDS_WIDTH if isinstance(thing, parts.Text) and thing.long else _WORDS_WIDTH


def _column(slots: Slots, thing: Thing) -> Column:
    title = shortened(thing.label, 18)
    if isinstance(thing, parts.Figure | parts.Tick | parts.Roll):
        return narrow(title, _width(slots, thing), thing.label if title != thing.label else "")
    return Column(title, Share(_width(slots, thing) / _NAME_WIDTH * 1.2))


def _row(
    slots: Slots, rows: parts.List, in_columns: Sequence[Thing], below: Sequence[Thing], row: str
) -> Row:
    name = Cell(slots.sheet.text(f"{row}.name", f"{rows.label}: name"), Voice.PLAYER_NAME)
    cells = [_cell(slots, thing, row) for thing in in_columns]
    shown = [thing for thing in below if slots.shows(thing, row)]
    if is_spare(row):
        shown = shown[:_MOST_UNDER_A_SPARE_ROW]
    prose = [each for each in shown if isinstance(each, parts.Text) and each.long]
    small = [_captioned(slots, thing, row) for thing in shown if thing not in prose]
    under: list[Node] = [Flow(small, narrowest=100, ruled=False)] if small else []
    for text in prose:
        slot = slots.text(text, row)
        under += [Cell(slot, Voice.PLAYER_ASIDE)] if slot.shown or slot.field else []
    if not is_spare(row) and (added := additions_in_words(edits.get(slots.sheet.character, row))):
        under.append(Text(", ".join(added), Voice.EFFECT))
    return Row([name, *cells], Stack(under, gap=0) if under else None)


def _cell(slots: Slots, thing: Thing, row: str) -> Node | None:
    if not slots.shows(thing, row):
        return None
    if isinstance(thing, parts.Figure):
        return number_or_dots(slots, thing, row)[0]
    if isinstance(thing, parts.Tick):
        return Tick(slots.tick(thing, row))
    if isinstance(thing, parts.Roll):
        return Number(_words(slots, thing, row), strong=True)
    return Cell(_words(slots, thing, row))


def _captioned(slots: Slots, thing: Thing, row: str) -> Node:
    label = shortened(thing.label, 18)
    if isinstance(thing, parts.Figure):
        return Tally(label, slots.figure(thing, row))
    if isinstance(thing, parts.Tick):
        return Choices("", [(label, slots.tick(thing, row))])
    return Answer(label, [_words(slots, thing, row)])


def _words(slots: Slots, thing: Thing, row: str) -> Slot:
    if isinstance(thing, parts.Choice):
        return slots.picked(thing, row)
    if isinstance(thing, parts.Roll):
        return _ready_to_roll(slots, thing, row)
    assert isinstance(thing, parts.Text)
    return slots.text(thing, row)


def _formulas(slots: Slots, rows: parts.List) -> str:
    """How to work out each column, for a pencil."""
    values = [each for each in rows.row.values if not each.hidden]
    formulas = [(x.label, formula_in_words(slots.standing, x.formula)) for x in values if x.formula]
    return shortened(" ".join(f"{label} = {words}." for label, words in formulas), 600)


def _aside(slots: Slots, rows: parts.List) -> str:
    if not slots.sheet.blank:
        return slots.aside([rows])
    most = f"Up to {formula_in_words(slots.standing, rows.max)}" if rows.max else ""
    return joined(". ", slots.aside([rows]), most, slots.proviso(rows)) or rows.about
