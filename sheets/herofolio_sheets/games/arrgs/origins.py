"""What a character has from its race, its Lifepath and its levels."""

from dataclasses import replace
from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.games.arrgs.book import OTHER_OPTIONS, PRIMARY_OPTIONS, Size
from herofolio_rules.games.arrgs.model import Option
from herofolio_rules.text.wording import joined, numeral, signed
from herofolio_sheets.common import described, listing
from herofolio_sheets.games.arrgs.skills import ArrgsSheet
from herofolio_sheets.games.lists import (
    aside,
    entries,
    entry,
    fact,
    is_worksheet,
    ruled_lines,
)
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Choices, Number, Tally
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Points, Share, Stack
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, narrow
from herofolio_sheets.nodes.words import Cell, Subheading, Text, Voice
from herofolio_sheets.sheet import dash_for_zero

_SIZES = (Size.SMALL, Size.MEDIUM, Size.LARGE)
# A race's lists: each one's key, its heading, and what one entry is called.
_OF_A_RACE = (
    ("movement", "Movement", "Movement"),
    ("vision", "Vision", "Vision"),
    ("traits", "Traits", "Trait"),
)


def option_entries(sheet: ArrgsSheet) -> list[Node]:
    options = enumerate(sheet.character.options)
    return [_option_entry(sheet, f"options.{index}", option) for index, option in options]


def option_table(sheet: ArrgsSheet) -> Node:
    columns = [
        Column("Option"),
        Column("What it does", Share(2.2)),
        Column("From", Points(36)),
        narrow("Vitality", 24),
    ]
    table = listing(sheet, "options", columns, partial(_option_row, sheet), least=3)
    earned = f"{PRIMARY_OPTIONS} for each Primary level, and {OTHER_OPTIONS} for any other"
    return Panel("Options", [table], earned)


def _option_row(sheet: ArrgsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Option"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Option: description")),
            Cell(sheet.text(f"{place}.source", "From Lifepath, level or other")),
            Number(sheet.number(f"{place}.vitality", "Vitality added", dash_for_zero)),
        ]
    )


def _option_entry(sheet: ArrgsSheet, place: str, option: Option) -> Node:
    return entry(
        sheet.name(place, "Option"),
        fact(f"{signed(option.vitality)} to total Vitality" if option.vitality else ""),
        Span(sheet.text(f"{place}.description", "Option: description")),
    )


def race_panel(sheet: ArrgsSheet) -> Node:
    about = sheet.text("race.description", "Race: description")
    if is_worksheet(sheet):
        return Panel("Race", _race_tables(sheet, Text(about, Voice.PLAYER_ASIDE)))
    race = sheet.character.race
    lines = [
        Phrase([aside(about)]),
        _in_one_line(_notes(sheet, "race.movement")),
        *_notes(sheet, "race.vision"),
        *_notes(sheet, "race.traits"),
    ]
    size_modifier = sheet.evaluation["size_modifier"]
    facts = joined(
        " · ",
        race.size.label,
        f"Size Modifier {numeral(size_modifier)}",
        f"{numeral(race.vitality)} Vitality",
    )
    is_described = any(span.slot.shown.strip() for line in lines for span in line.spans)
    body = Flow(lines, narrowest=400) if is_described else ruled_lines(2, grow=0.3)
    return Panel("Race", [body], facts)


def _in_one_line(notes: list[Phrase]) -> Phrase:
    spans: list[Span] = []
    for note in notes:
        name, *rest = note.spans
        spans += [replace(name, joint=";" if spans else ""), *rest]
    return Phrase(spans)


def size_line(sheet: ArrgsSheet) -> Node:
    """For a worksheet: the race's size, Size Modifier and Vitality."""
    sizes = [
        (size.label, sheet.choice("race.size", size, f"Size: {size.label}")) for size in _SIZES
    ]
    size_modifier = sheet.total("size_modifier", "race.size_modifier", may_be_empty=True)
    numbers = [
        Tally("Size Modifier", size_modifier),
        Tally("Vitality", sheet.number("race.vitality", "The race's Vitality")),
    ]
    return Columns([Choices("", sizes), *numbers], (Share(), Points(70), Points(52)), gap=4)


def _race_tables(sheet: ArrgsSheet, about: Text) -> list[Node | None]:
    parts = [size_line(sheet), about if sheet.character.race.description else None]
    for key, heading, kind in _OF_A_RACE:
        table = described(sheet, f"race.{key}", kind, least=1, grow=0.3)
        parts.append(Stack([Subheading(heading), table], gap=0, keep=60))
    return parts


def lifepath_panel(sheet: ArrgsSheet) -> Node:
    if is_worksheet(sheet):
        return Panel("Lifepath", [described(sheet, "lifepath", "Event", least=3)])
    return Panel("Lifepath", [entries(_events(sheet), narrowest=400, grow=0.3)])


def _events(sheet: ArrgsSheet) -> list[Node]:
    places = (f"lifepath.{index}" for index in range(len(sheet.character.lifepath)))
    return [_named(sheet, place, sheet.name(place, "Event")) for place in places]


def _named(sheet: ArrgsSheet, place: str, name: Slot) -> Phrase:
    return entry(name, Span(sheet.text(f"{place}.description", "Description")))


def _notes(sheet: ArrgsSheet, path: str) -> list[Phrase]:
    """A list of names with their descriptions."""
    places = (f"{path}.{index}" for index in range(len(edits.get(sheet.character, path))))
    return [_named(sheet, place, sheet.text(f"{place}.name", "Name")) for place in places]
