"""Paths as a tree, and the traits, techniques and bonds that come of them."""

from herofolio_rules.ars_memoria.book import HIGHEST_RANK
from herofolio_rules.ars_memoria.details import Details, PathRow, PowerRow
from herofolio_rules.ars_memoria.powers import summary
from herofolio_rules.wording import numeral
from herofolio_sheets.ars_memoria.stats import ArsSheet
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Frame, Paint, Stack
from herofolio_sheets.kit.panels import Panel, listing
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import CAPTION, LINE, PLAYER_ASIDE, PLAYER_NAME, Tone
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow
from herofolio_sheets.kit.text import clean
from herofolio_sheets.kit.tiles import ticks
from herofolio_sheets.kit.words import Words, cell

_STEP, _DEEPEST = 10, 4
_POWER = (96, 1)


def paths(sheet: ArsSheet) -> Block:
    details: Details = sheet.evaluation.details

    def spare() -> Row:
        return _path(sheet, sheet.new_row("paths", {"rank": 0}), None)

    rows = [_path(sheet, f"paths.{row.index}", row) for row in details.paths]
    about = [] if sheet.small else [Column("Notes", 1.9)]
    columns = [
        Column("Path"),
        *about,
        Column("Kind", 66),
        Column("Paid in", 26),
        narrow("Rank", 74),
    ]
    return Panel(
        "Paths",
        Table(columns, rows, spare, least=3),
        aside="Each rank costs its own number in points",
    )


def powers(sheet: ArsSheet) -> Block:
    def row(place: str, owned: PowerRow | None = None) -> Row:
        name = cell(sheet.name(place, "Trait or technique"), PLAYER_NAME)
        does = cell(sheet.text(f"{place}.description", "What it does"))
        if not owned:
            return Row([name, does])
        how = Words(f"{owned.summary}{' · held' * owned.bonded}", CAPTION, pad=1.2)
        return Row(
            [name, does], Columns(Words(owned.source, PLAYER_ASIDE), how, widths=_POWER, gap=4)
        )

    columns = [Column("Name and source", _POWER[0]), Column("What it does")]
    rows = [row(owned.field, owned) for owned in sheet.evaluation.details.powers]
    table = Table(columns, rows, lambda: row(sheet.new_row("talents")), least=4, grow=2)
    return Panel("Traits and techniques", table)


def ranks_to_come(sheet: ArsSheet) -> Block:
    rows = []
    for row in sheet.evaluation.details.paths:
        coming = [
            f"{numeral(grant.rank)}: {sheet.quote(grant.name)} "
            f"({summary(grant).lower().replace(' · ', ', ')}). {sheet.quote(grant.description)}"
            for grant in sorted(row.path.grants, key=lambda grant: grant.rank)
            if grant.rank > row.path.rank
        ]
        if coming:
            name = Slot(clean(row.path.name), starter=any(g.starter for g in row.path.grants))
            rows.append(Row([cell(name, PLAYER_NAME), cell("\n".join(coming), PLAYER_ASIDE)]))
    return Panel("Ranks to come", Table([Column(width=74), Column()], rows)) if rows else NOTHING


def bonds(sheet: ArsSheet) -> Block:
    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.text(f"{place}.name", "Bonded to")),
                figure(sheet.number(f"{place}.amount", "Amount bonded", changes=True)),
                cell(sheet.text(f"{place}.resource", "Focus, Stamina or Mana")),
            ]
        )

    columns = [Column("Held by"), narrow("Amount"), Column("Of", 38)]
    return Panel("Bonds", listing(sheet, "bonds", columns, row, least=3, grow=0))


def _path(sheet: ArsSheet, place: str, row: PathRow | None) -> Row:
    depth = min(row.depth, _DEEPEST) if row else 0
    name = Frame(
        cell(sheet.name(place, "Path"), PLAYER_NAME),
        _branch(depth) if depth else None,
        indent=depth * _STEP,
    )
    texts = [
        sheet.text(f"{place}.description", "Path: description"),
        sheet.text(f"{place}.choices", "Choices"),
    ]
    remarks = [Words(texts[0], PLAYER_ASIDE), Words(texts[1], lead="Chosen:")]
    if row and not 0 <= row.path.rank <= HIGHEST_RANK:
        remarks.append(Words(f"Rank {numeral(row.path.rank)}"))
    about = Stack(*(words for words in remarks if words.written), gap=0)
    cells = [
        cell(sheet.text(f"{place}.kind", "Kind of path")),
        cell(sheet.text(f"{place}.pays", "Paid in Body, Mind or Soul")),
        ticks(sheet.ranks(f"{place}.rank", HIGHEST_RANK, "Rank"), 0.5, 8),
    ]
    if sheet.small:
        return Row([name, *cells], Frame(about, indent=depth * _STEP))
    return Row(
        [name, Frame(about, top=2.4, bottom=2.4) if about.written else cell(texts[0]), *cells]
    )


def _branch(depth: int) -> Paint:
    def paint(pen: Pen, box: Box) -> None:
        x, y = box.x + depth * _STEP - 7, box.y + LINE / 2
        pen.line((x, box.y + 2), (x, y), (x + 4.5, y), tone=Tone.ACCENT, weight=0.6)

    return paint
