"""Boons, Banes and Goodies: a name, and a box for each Effect."""

from collections.abc import Sequence
from dataclasses import dataclass

from herofolio_rules.games.arium.book import Effect, QualityKind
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


def qualities(sheet: AriumSheet, kind: QualityKind) -> Node:
    """The panel of the Boons or of the Banes."""
    table = _Qualities(sheet, kind).table(kind.key, sheet.character.qualities(kind), least=4)
    aside = sheet.on_blank("Tick its Effects", sheet.budget(kind.key, "in Effects"))
    legend = Legend([(effect.code, _meaning(effect)) for effect in kind.effects])
    return Panel(kind.plural, [table, legend], aside)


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
    features = _Qualities(sheet, QualityKind.FEATURE, title="Features").table(
        f"{path}.features", goody.features if goody else (), least=3, grow=0
    )
    flaws = _Qualities(sheet, QualityKind.FLAW, title="Flaws").table(
        f"{path}.flaws", goody.flaws if goody else (), least=2, grow=0
    )
    aside = "A reward" if goody and goody.reward else ""
    return Panel("Goody", [name, features, flaws], aside, required=goody is not None)


@dataclass(frozen=True)
class _Qualities:
    """Makes the table of one kind of Quality."""

    sheet: AriumSheet
    kind: QualityKind
    title: str = ""

    def table(self, path: str, held: Sequence[Quality], least: int, grow: float = 1) -> Table:
        wide = 11.5 if self.sheet.small else 16
        boxes = [narrow(effect.code, wide, effect.label) for effect in self.kind.effects]
        rows = [self._row(f"{path}.{index}", each.effects) for index, each in enumerate(held)]
        spare = spare_rows(path, self._row)
        return Table([Column(self.title), *boxes], rows, spare, least, grow, self.title)

    def _row(self, place: str, chosen: Sequence[Effect] = ()) -> Row:
        boxes = [
            Tick(
                self.sheet.member(f"{place}.effects", effect, f"{self.kind.label}: {effect.label}")
            )
            for effect in self.kind.effects
        ]
        # An Effect of the wrong side has no box, but the GM may have allowed it.
        strays = [
            effect.label for effect in dict.fromkeys(chosen) if effect not in self.kind.effects
        ]
        below = Text(", ".join(strays), Voice.SMALL_PRINT) if strays else None
        return Row([Cell(self.sheet.name(place, self.kind.label)), *boxes], below)


def _meaning(effect: Effect) -> str:
    return f"{effect.label}, counts {effect.cost}" if effect.cost > 1 else effect.label
