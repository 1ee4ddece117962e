"""The three talents, each over its abilities. A blank lists the book's, to choose among."""

from herofolio_rules.arkanthia.book import (
    FREE,
    MAGIC_CAPABILITY,
    MOST_TALENT,
    SUGGESTED,
    Talent,
    free_value,
)
from herofolio_rules.arkanthia.details import AbilityLine
from herofolio_rules.arkanthia.model import ArkanthiaCharacter, Rounding
from herofolio_rules.model import folded
from herofolio_sheets.kit.blocks import Block, Columns
from herofolio_sheets.kit.panels import Panel
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import PLAYER, SMALL_PRINT
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow, term
from herofolio_sheets.kit.words import cell

ArkanthiaSheet = Sheet[ArkanthiaCharacter]
_ROUNDING = {
    Rounding.DOWN: "Math.floor({})",
    Rounding.NEAREST: "Math.floor({} + 0.5)",
    Rounding.UP: "Math.ceil({})",
}


def rounded(sheet: ArkanthiaSheet, formula: str) -> str:
    return _ROUNDING[sheet.character.options.rounding].format(formula)


class Talents:
    def __init__(self, sheet: ArkanthiaSheet) -> None:
        self._sheet = sheet
        self._rows = {t: [(self._place(line), line) for line in self._lines(t)] for t in Talent}

    @property
    def magic(self) -> str:
        """Magic Capability's trained value, in a formula."""
        rows = (row for rows in self._rows.values() for row in rows)
        wanted = folded(MAGIC_CAPABILITY)
        return next((f"{{{place}.value?}}" for place, n in rows if folded(n.name) == wanted), "0")

    def panel(self, talent: Talent) -> Block:
        sheet, rows = self._sheet, self._rows[talent]
        trained = [f"Math.max({{{place}.value?}}, {n.free})" for place, n in rows if not n.repeated]
        tenth = rounded(sheet, f"({' + '.join([*trained, f'{{+{talent}}}'])}) / 10")
        value = sheet.derived(talent, f"Math.min({tenth}, {MOST_TALENT})")
        words = (
            "Talent: all trained ÷ 10, up to 8" if sheet.blank else "Talent, for anything unlearned"
        )
        top = Columns(term(words, SMALL_PRINT), figure(value, strong=True), widths=(1, 24), gap=3)

        def spare() -> Row:
            place = sheet.new_row("abilities", {"talent": talent})
            number = sheet.number(f"{place}.value", "Trained", group=talent)
            roll = sheet.worked("Roll", self._roll(place, talent, 0, "NaN"))
            return Row(
                [cell(sheet.name(place, "Ability")), figure(number), figure(roll, strong=True)]
            )

        columns = [Column("Ability"), narrow("Trained", 25), narrow("Roll", 24)]
        table = Table(
            columns, [self._row(*row) for row in rows], spare, least=len(rows) + sheet.blank
        )
        aside = f"+ {talent.attribute.title()} ÷ 4"
        return Panel(talent.label, top, table, aside=aside, gap=1)

    def _lines(self, talent: Talent) -> list[AbilityLine]:
        lines = list(self._sheet.evaluation.details.under(talent))
        if self._sheet.blank:
            others = (name for name in SUGGESTED[talent] if name not in FREE)
            lines += [
                AbilityLine(name, talent, None, None, 0, free_value(name), 0) for name in others
            ]
        return lines

    def _place(self, line: AbilityLine) -> str:
        if line.index is not None:
            return f"abilities.{line.index}"
        return self._sheet.new_row("abilities", {"name": line.name, "talent": line.talent})

    def _row(self, place: str, line: AbilityLine) -> Row:
        sheet = self._sheet
        if line.index is None:
            name = cell(sheet.quote(line.name) + " (1 free)" * (sheet.blank and line.free), PLAYER)
        else:
            name = cell(sheet.name(place, "Ability"))
        trained = sheet.part(line.trained, line.granted, f"{place}.value", f"{line.name}, trained")
        if line.key:
            roll = sheet.derived(
                line.key, self._roll(place, line.talent, line.free, f"{{{line.talent}}}")
            )
        elif sheet.blank:
            roll = sheet.worked(f"{line.name} roll", self._roll(place, line.talent, 0, "NaN"))
        else:
            roll = Slot("–")
        return Row([name, figure(trained, PLAYER), figure(roll, strong=True)])

    def _roll(self, place: str, talent: Talent, free: int, unlearned: str) -> str:
        trained = f"Math.max({{{place}.value?}}, {free})"
        with_bonus = rounded(self._sheet, f"{trained} + {{{talent.attribute}}} / 4")
        return f"{trained} > 0 ? Math.max({with_bonus}, {{{talent}}} + 1) : {unlearned}"
