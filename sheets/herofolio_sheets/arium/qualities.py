"""Boons, Banes and Goodies: a name, and a box for each Effect."""

from collections.abc import Sequence

from herofolio_rules.arium.book import BAD_EFFECTS, GOOD_EFFECTS, Effect
from herofolio_rules.arium.model import AriumCharacter, Goody, Quality
from herofolio_sheets.kit.blocks import Block, Columns, Drawing
from herofolio_sheets.kit.panels import Panel
from herofolio_sheets.kit.pen import LEFT, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.styles import CAPTION, PLAYER_NAME, SMALL_PRINT
from herofolio_sheets.kit.tables import Column, Row, Table, narrow, tick
from herofolio_sheets.kit.words import Words, Writing, cell

AriumSheet = Sheet[AriumCharacter]
_GOODIES = 4


def code(effect: Effect) -> str:
    return effect.replace("-", "−")


def qualities(sheet: AriumSheet, key: str, kind: str, effects: Sequence[Effect]) -> Block:
    table = _table(sheet, key, getattr(sheet.character, key), kind, effects, least=4)
    aside = "Tick its Effects" if sheet.blank else sheet.budget(key, "in Effects")
    return Panel(key.title(), table, _key(effects), aside=aside)


def goodies(sheet: AriumSheet) -> list[Block]:
    held = [(f"goodies.{i}", g) for i, g in enumerate(sheet.character.goodies) if not g.lost]
    spare = max(_GOODIES - len(held), len(held) % 2)
    rows = [*held, *((sheet.new_row("goodies"), None) for _ in range(spare))]
    panels = [_goody(sheet, path, goody) for path, goody in rows]
    return [Columns(*panels[i : i + 2]).but(keep=260) for i in range(0, len(panels), 2)]


def _goody(sheet: AriumSheet, path: str, goody: Goody | None) -> Block:
    name = Writing(sheet.name(path, "Goody"), PLAYER_NAME.sized(9.5 if sheet.small else 11))
    features, flaws = (goody.features, goody.flaws) if goody else ((), ())
    return Panel(
        "Goody",
        name.but(written=True) if goody and not name.written else name,
        _table(sheet, f"{path}.features", features, "Feature", GOOD_EFFECTS, least=3, grow=0),
        _table(sheet, f"{path}.flaws", flaws, "Flaw", BAD_EFFECTS, least=2, grow=0),
        aside="A reward" if goody and goody.reward else "",
    )


def _table(
    sheet: AriumSheet,
    path: str,
    rows: Sequence[Quality],
    kind: str,
    effects: Sequence[Effect],
    least: int,
    grow: float = 1,
) -> Table:
    def row(place: str, quality: Quality | None = None) -> Row:
        boxes = (sheet.member(f"{place}.effects", e, f"{kind}: {e.label}") for e in effects)
        # An Effect of the wrong side has no box, but the GM may have allowed it.
        strays = [
            e.label for e in dict.fromkeys(quality.effects if quality else ()) if e not in effects
        ]
        below = Words(", ".join(strays), SMALL_PRINT) if strays else None
        return Row([cell(sheet.name(place, kind)), *map(tick, boxes)], below)

    title = "" if "." not in path else f"{kind}s"
    columns = [Column(title), *(narrow(code(e), 11.5 if sheet.small else 16) for e in effects)]
    filled = [row(f"{path}.{index}", quality) for index, quality in enumerate(rows)]
    return Table(columns, filled, lambda: row(sheet.new_row(path)), least=least, grow=grow)


def _key(effects: Sequence[Effect]) -> Block:
    def paint(pen: Pen, box: Box) -> None:
        for index, effect in enumerate(effects):
            place = box.band(1 + index // 2 * 8.5, 8.5).across(2)[index % 2]
            pen.fit(code(effect), place.part(0, 15), CAPTION, LEFT)
            words = effect.label + ", counts 2" * (effect.cost > 1)
            pen.fit(words, place.part(16, place.width - 16), SMALL_PRINT, LEFT)

    return Drawing(17, paint).but(written=False)
