"""Boons, Banes and Goodies. A filled row says its Effects, and an empty one has boxes."""

from collections.abc import Sequence
from itertools import count

from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.model import AriumCharacter, Goody, Quality
from herofolio_rules.records import record
from herofolio_rules.text.wording import listed
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.lists import is_worksheet, ruled_lines
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Tick
from herofolio_sheets.nodes.groups import Columns, Inset, Node, Panel, Stack
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Legend, Text, Voice, Writing
from herofolio_sheets.sheet import Sheet

AriumSheet = Sheet[AriumCharacter, None]
# The number of Goodies that a blank has room for.
_GOODIES = 4
# Over each Effect's box: its name, and the width of its column.
_HEADINGS = {
    Effect.MORE_DICE: ("+2 dice", 26),
    Effect.ADVANTAGE: ("Advantage", 48),
    Effect.ADD_SIX: ("Add a 6", 27),
    Effect.REROLL_ONES: ("Reroll 1s", 31),
    Effect.FEWER_DICE: ("−2 dice", 26),
    Effect.DISADVANTAGE: ("Disadvantage", 48),
    Effect.ADD_ONE: ("Add a 1", 27),
    Effect.REROLL_SIXES: ("Reroll 6s", 31),
}
# The width of a column that has only the book's code over it.
_CODE_WIDTH = 11.5


def boons_and_banes(sheet: AriumSheet) -> Sequence[Node]:
    """Side by side, unless that leaves no room for the Effects' names."""
    panels = [_qualities(sheet, kind) for kind in (QualityKind.BOON, QualityKind.BANE)]
    return _in_pairs(sheet, panels) if is_worksheet(sheet) else [Columns(panels, gap=gap(sheet))]


def goodies(sheet: AriumSheet) -> Sequence[Node]:
    """The Goodies that the hero has."""
    held = [
        (f"goodies.{index}", goody)
        for index, goody in enumerate(sheet.character.goodies)
        if not goody.lost
    ]
    if is_worksheet(sheet):
        numbered = zip(held, count(1))
        return _in_pairs(sheet, [_goody_form(sheet, *each, number) for each, number in numbered])
    entries = [_goody_entry(sheet, path, goody) for path, goody in held]
    return [Panel("Goodies", [Flow(entries)])] if held else []


def spare_goodies(sheet: AriumSheet) -> Sequence[Node]:
    """Empty Goodies, to fill in."""
    first = sum(not goody.lost for goody in sheet.character.goodies) + 1
    numbers = range(first, first + (_GOODIES if sheet.blank else 2))
    forms = [_goody_form(sheet, sheet.new_row("goodies"), None, number) for number in numbers]
    return _in_pairs(sheet, forms)


def gap(sheet: AriumSheet) -> float:
    """The room between things that stand side by side."""
    return 4 if sheet.small else 7


def is_small_form(sheet: AriumSheet) -> bool:
    """Whether it is a half-size sheet to fill in, whose boxes have room only for codes."""
    return is_worksheet(sheet) and sheet.small and not sheet.large


def _in_pairs(sheet: AriumSheet, panels: Sequence[Node]) -> Sequence[Node]:
    if sheet.small and not is_small_form(sheet):
        return panels
    return [
        Columns(panels[start : start + 2], gap=gap(sheet), keep=260)
        for start in range(0, len(panels), 2)
    ]


def _qualities(sheet: AriumSheet, kind: QualityKind) -> Node:
    held = sheet.character.qualities(kind)
    if not is_worksheet(sheet) and held:
        entries = [_entry(sheet, kind, f"{kind.key}.{i}", each) for i, each in enumerate(held)]
        return Panel(kind.plural, [Flow(entries), ruled_lines(2)], gap=0)
    table = _Form(sheet, kind).table(kind.key, held, least=4)
    aside = sheet.on_blank("Tick its Effects" if is_small_form(sheet) else "A reroll counts as two")
    return Panel(kind.plural, [table, _key(sheet, kind)], aside)


def _key(sheet: AriumSheet, kind: QualityKind) -> Node | None:
    if not is_small_form(sheet):
        return None
    return Legend([(_code(effect), _meaning(effect)) for effect in kind.effects])


def _entry(sheet: AriumSheet, kind: QualityKind, path: str, quality: Quality) -> Node:
    """A Quality's name and what it does, over the line that explains it."""
    effects = listed([effect.label.lower() for effect in quality.effects])
    spans = [
        Span(kind.label if kind.is_a_goodys else "", Voice.CAPTION),
        Span(sheet.name(path, kind.label), Voice.PLAYER_NAME),
        Span(effects, Voice.EFFECT, joint=":" if quality.name.strip() else ""),
    ]
    about = sheet.text(f"{path}.description", f"{kind.label}: when it applies")
    if sheet.small or sheet.options.one_page or not about.shown:
        return Phrase([*spans, Span(about, Voice.PLAYER_ASIDE)])
    return Stack([Phrase(spans), Phrase([Span(about, Voice.PLAYER_ASIDE)])], gap=-2)


def _goody_entry(sheet: AriumSheet, path: str, goody: Goody) -> Node:
    name = sheet.name(path, "Goody")
    heading = [
        Span(name if name.shown.strip() else "A Goody without a name", Voice.PLAYER_HEADING),
        Span("Won in the story" if goody.reward else "", Voice.CAPTION),
        Span(sheet.text(f"{path}.description", "Goody: what it is"), Voice.PLAYER_ASIDE),
    ]
    qualities = [
        _entry(sheet, kind, f"{path}.{kind.key}.{index}", quality)
        for kind in (QualityKind.FEATURE, QualityKind.FLAW)
        for index, quality in enumerate(goody.qualities(kind))
    ]
    return Stack([Phrase(heading), Inset(Stack(qualities, gap=-1), left=7)], gap=-1, keep=90)


def _goody_form(sheet: AriumSheet, path: str, goody: Goody | None, number: int) -> Node:
    name = Writing(sheet.name(path, "Goody"), Voice.PLAYER_NAME, size=9.5 if sheet.small else 11)
    about = sheet.text(f"{path}.description", "Goody: what it is")
    features = _Form(sheet, QualityKind.FEATURE, title="Features").table(
        f"{path}.features", goody.features if goody else (), least=3, grow=0
    )
    flaws = _Form(sheet, QualityKind.FLAW, title="Flaws").table(
        f"{path}.flaws", goody.flaws if goody else (), least=2, grow=0
    )
    parts: list[Node | None] = [
        name,
        Text(about, Voice.PLAYER_ASIDE) if about.shown else None,
        features,
        flaws,
    ]
    # The keys are under the Boons and the Banes, which may be left out while they are empty.
    if number == 1 and not sheet.blank:
        kinds = (QualityKind.BOON, QualityKind.BANE)
        parts += [_key(sheet, kind) for kind in kinds if not sheet.character.qualities(kind)]
    aside = "Won in the story" if goody and goody.reward else ""
    return Panel(f"Goody {number}", parts, aside, gap=2, required=goody is not None)


@record
class _Form:
    """Makes the table of one kind of Quality, with a box for each Effect."""

    sheet: AriumSheet
    kind: QualityKind
    title: str = ""

    def table(self, path: str, held: Sequence[Quality], least: int, grow: float = 1) -> Table:
        boxes = [self._column(effect) for effect in self.kind.effects]
        rows = [self._row(f"{path}.{index}", each.effects) for index, each in enumerate(held)]
        spare = spare_rows(path, self._row)
        return Table([Column(self.title), *boxes], rows, spare, least, grow, self.title)

    def _column(self, effect: Effect) -> Column:
        title, width = (
            (_code(effect), _CODE_WIDTH) if is_small_form(self.sheet) else _HEADINGS[effect]
        )
        return narrow(title, width, effect.label)

    def _row(self, place: str, chosen: Sequence[Effect] = ()) -> Row:
        sheet, label = self.sheet, self.kind.label
        boxes = [
            Tick(sheet.member(f"{place}.effects", effect, f"{label}: {effect.label}"))
            for effect in self.kind.effects
        ]
        # An Effect of the wrong side has no box, but the GM may have allowed it.
        strays = [
            effect.label for effect in dict.fromkeys(chosen) if effect not in self.kind.effects
        ]
        about = sheet.text(f"{place}.description", f"{label}: when it applies")
        below = [
            Text(", ".join(strays), Voice.SMALL_PRINT) if strays else None,
            Text(about, Voice.PLAYER_ASIDE) if about.shown else None,
        ]
        return Row([Cell(sheet.name(place, label)), *boxes], Stack(below, gap=0))


def _code(effect: Effect) -> str:
    """Two minus signs are kept apart, or they look like a dash."""
    return effect.code.replace("−−", "− −")


def _meaning(effect: Effect) -> str:
    return f"{effect.label}, counts {effect.cost}" if effect.cost > 1 else effect.label
