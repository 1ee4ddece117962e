"""Boons, Banes and Goodies: a name, and a box for each Effect."""

from collections.abc import Sequence
from dataclasses import dataclass

from herofolio_rules.games.arium.book import BAD_EFFECTS, GOOD_EFFECTS, Effect
from herofolio_rules.games.arium.model import AriumCharacter, Goody, Quality
from herofolio_sheets.common import spare_rows
from herofolio_sheets.nodes.figures import Tick
from herofolio_sheets.nodes.groups import Columns, Node, Panel
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Legend, Text, Voice, Writing
from herofolio_sheets.sheet import Sheet

AriumSheet = Sheet[AriumCharacter, None]
# The least number of Goodies that a sheet has room for.
_GOODIES = 4


def qualities(sheet: AriumSheet, key: str, kind: str, effects: Sequence[Effect]) -> Node:
    """The panel of the Boons or of the Banes, which are stored under `key`."""
    table = _Qualities(sheet, kind, effects).table(key, getattr(sheet.character, key), least=4)
    aside = sheet.on_blank("Tick its Effects", sheet.budget(key, "in Effects"))
    legend = Legend([(_code(effect), _meaning(effect)) for effect in effects])
    return Panel(key.title(), [table, legend], aside)


def goodies(sheet: AriumSheet) -> list[Node]:
    """The Goodies two by two, with empty ones to fill the last pair."""
    panels = [
        _goody(sheet, f"goodies.{index}", goody)
        for index, goody in enumerate(sheet.character.goodies)
        if not goody.lost
    ]
    spare = max(_GOODIES - len(panels), len(panels) % 2)
    panels += [_goody(sheet, sheet.new_row("goodies"), None) for _ in range(spare)]
    return [Columns(panels[start : start + 2], keep=260) for start in range(0, len(panels), 2)]


def _goody(sheet: AriumSheet, path: str, goody: Goody | None) -> Node:
    name = Writing(sheet.name(path, "Goody"), Voice.PLAYER_NAME, size=9.5 if sheet.small else 11)
    features = _Qualities(sheet, "Feature", GOOD_EFFECTS, title="Features").table(
        f"{path}.features", goody.features if goody else (), least=3, grow=0
    )
    flaws = _Qualities(sheet, "Flaw", BAD_EFFECTS, title="Flaws").table(
        f"{path}.flaws", goody.flaws if goody else (), least=2, grow=0
    )
    aside = "A reward" if goody and goody.reward else ""
    return Panel("Goody", [name, features, flaws], aside, required=goody is not None)


@dataclass(frozen=True)
class _Qualities:
    """Makes the table of one kind of Quality, which may have these `effects`."""

    sheet: AriumSheet
    kind: str
    effects: Sequence[Effect]
    title: str = ""

    def table(self, path: str, held: Sequence[Quality], least: int, grow: float = 1) -> Table:
        wide = 11.5 if self.sheet.small else 16
        boxes = [narrow(_code(effect), wide, effect.label) for effect in self.effects]
        rows = [self._row(f"{path}.{index}", each.effects) for index, each in enumerate(held)]
        spare = spare_rows(path, self._row)
        return Table([Column(self.title), *boxes], rows, spare, least, grow, self.title)

    def _row(self, place: str, chosen: Sequence[Effect] = ()) -> Row:
        boxes = [
            Tick(self.sheet.member(f"{place}.effects", effect, f"{self.kind}: {effect.label}"))
            for effect in self.effects
        ]
        # An Effect of the wrong side has no box, but the GM may have allowed it.
        strays = [effect.label for effect in dict.fromkeys(chosen) if effect not in self.effects]
        below = Text(", ".join(strays), Voice.SMALL_PRINT) if strays else None
        return Row([Cell(self.sheet.name(place, self.kind)), *boxes], below)


def _code(effect: Effect) -> str:
    return effect.replace("-", "−")


def _meaning(effect: Effect) -> str:
    return f"{effect.label}, counts {effect.cost}" if effect.cost > 1 else effect.label
