"""Paths as a tree, and the traits, techniques and bonds that come of them."""

from functools import partial

from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK
from herofolio_rules.games.ars_memoria.details import PathRow, PowerRow
from herofolio_rules.games.ars_memoria.model import Grant
from herofolio_rules.games.ars_memoria.summaries import power_facts
from herofolio_rules.text.wording import numeral
from herofolio_sheets.cleaning import clean
from herofolio_sheets.common import listing, spare_rows
from herofolio_sheets.games.ars_memoria.stats import ArsSheet
from herofolio_sheets.nodes.figures import Number, Ticks
from herofolio_sheets.nodes.groups import Branch, Columns, Inset, Node, Panel, Points, Share, Stack
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice

# A path that is nested deeper is indented no further.
_DEEPEST = 4
_POWER_NAME = Points(96)


def paths(sheet: ArsSheet) -> Node:
    """The table of paths, each indented under its parent."""
    rows = [_path(sheet, f"paths.{row.index}", row) for row in sheet.details.paths]
    columns = [
        Column("Path"),
        Column("Kind", Points(66)),
        Column("Paid in", Points(26)),
        narrow("Rank", 74),
    ]
    if not sheet.small:
        columns.insert(1, Column("Notes", Share(1.9)))
    spare = spare_rows("paths", partial(_path, sheet), {"rank": 0})
    table = Table(columns, rows, spare, least=3)
    return Panel("Paths", [table], "Each rank costs its own number in points")


def _path(sheet: ArsSheet, place: str, row: PathRow | None = None) -> Row:
    depth = min(row.depth, _DEEPEST) if row else 0
    name = Branch(Cell(sheet.name(place, "Path"), Voice.PLAYER_NAME), depth)
    description = sheet.text(f"{place}.description", "Path: description")
    choices = sheet.text(f"{place}.choices", "Choices")
    remarks = []
    if description.shown:
        remarks.append(Text(description, Voice.PLAYER_ASIDE))
    if choices.shown:
        remarks.append(Text(choices, lead="Chosen:"))
    if row and not 0 <= row.path.rank <= HIGHEST_RANK:
        remarks.append(Text(f"Rank {numeral(row.path.rank)}"))
    about = Stack(remarks, gap=0)
    cells = [
        Cell(sheet.text(f"{place}.kind", "Kind of path")),
        Cell(sheet.text(f"{place}.pays", "Paid in Body, Mind or Soul")),
        Ticks(sheet.ranks(f"{place}.rank", HIGHEST_RANK, "Rank"), side=8, centred=True),
    ]
    if sheet.small:
        return Row([name, *cells], Branch(about, depth, joined=False))
    return Row([name, Inset(about, above_and_below=2.4) if remarks else Cell(description), *cells])


def powers(sheet: ArsSheet) -> Node:
    """The table of the traits and techniques that the character has."""
    columns = [Column("Name and source", _POWER_NAME), Column("What it does")]
    rows = [_power(sheet, owned.field, owned) for owned in sheet.details.powers]
    table = Table(columns, rows, spare_rows("talents", partial(_power, sheet)), least=4, grow=2)
    return Panel("Traits and techniques", [table])


def _power(sheet: ArsSheet, place: str, owned: PowerRow | None = None) -> Row:
    name = Cell(sheet.name(place, "Trait or technique"), Voice.PLAYER_NAME)
    does = Cell(sheet.text(f"{place}.description", "What it does"))
    if owned is None:
        return Row([name, does])
    source = Text(owned.source, Voice.PLAYER_ASIDE)
    how = Text(f"{owned.summary} · held" if owned.bonded else owned.summary, Voice.CAPTION, pad=1.2)
    return Row([name, does], Columns([source, how], (_POWER_NAME, Share()), gap=4))


def ranks_to_come(sheet: ArsSheet) -> Node | None:
    """What each path's later ranks will grant, or None if there is nothing."""
    rows = []
    for path in (row.path for row in sheet.details.paths):
        by_rank = sorted(path.grants, key=lambda grant: grant.rank)
        if coming := [_to_come(sheet, grant) for grant in by_rank if grant.rank > path.rank]:
            name = Slot(clean(path.name), starter=any(grant.starter for grant in path.grants))
            grants = Cell("\n".join(coming), Voice.PLAYER_ASIDE)
            rows.append(Row([Cell(name, Voice.PLAYER_NAME), grants]))
    if not rows:
        return None
    return Panel("Ranks to come", [Table([Column(width=Points(74)), Column()], rows)])


def _to_come(sheet: ArsSheet, grant: Grant) -> str:
    facts = ", ".join(power_facts(grant)).lower()
    name, description = sheet.quote(grant.name), sheet.quote(grant.description)
    return f"{numeral(grant.rank)}: {name} ({facts}). {description}"


def bonds(sheet: ArsSheet) -> Node:
    """The table of the bonds that are being held."""
    columns = [Column("Held by"), narrow("Amount"), Column("Of", Points(38))]
    return Panel(
        "Bonds", [listing(sheet, "bonds", columns, partial(_bond, sheet), least=3, grow=0)]
    )


def _bond(sheet: ArsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.text(f"{place}.name", "Bonded to")),
            Number(sheet.number(f"{place}.amount", "Amount bonded", changes=True)),
            Cell(sheet.text(f"{place}.resource", "Focus, Stamina or Mana")),
        ]
    )
