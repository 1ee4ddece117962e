"""Paths as a tree, what their later ranks will bring, and the points that buy them."""

from functools import partial

from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, POINT_BUDGETS
from herofolio_rules.games.ars_memoria.details import PathRow
from herofolio_rules.games.ars_memoria.model import Grant
from herofolio_rules.games.ars_memoria.summaries import power_facts
from herofolio_rules.text.wording import joined, numeral
from herofolio_sheets.cleaning import clean
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.ars_memoria.stats import ArsSheet
from herofolio_sheets.games.lists import aside, entries, entry, fact, is_worksheet, labelled
from herofolio_sheets.nodes.entries import Flow, Span
from herofolio_sheets.nodes.figures import Number, Ticks
from herofolio_sheets.nodes.groups import Branch, Inset, Node, Panel, Points, Share, Stack
from herofolio_sheets.nodes.slots import Slot, tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Text, Voice

# A path that is nested deeper is indented no further.
_DEEPEST = 4
_PRICE = "Each rank costs its own number in points"


def paths_panel(sheet: ArsSheet) -> Node:
    """The table of paths, each indented under its parent."""
    held = {f"paths.{row.index}": row for row in sheet.details.paths}
    if not is_worksheet(sheet):
        rows = [_path_entry(sheet, place, row) for place, row in held.items()]
        unranked = Ticks([tick_slot(False)] * HIGHEST_RANK, side=7, centred=True)
        spare = Spare(Row([Cell(""), unranked]))
        table = Table([Column(), Column(width=Points(58), meaning="Rank")], rows, spare, grow=0.4)
        return Panel("Paths", [table], "A mark for each rank")
    columns = [
        Column("Path"),
        Column("Kind", Points(66)),
        Column("Paid in", Points(26)),
        narrow("Rank", 74),
    ]
    if not sheet.small:
        columns.insert(1, Column("Notes", Share(1.9)))
    rows = [_path_row(sheet, place, row) for place, row in held.items()]
    spare = spare_rows("paths", partial(_path_row, sheet), {"rank": 0})
    return Panel("Paths", [Table(columns, rows, spare, least=4)], _PRICE)


def ranks_panel(sheet: ArsSheet) -> Node:
    """Only each path's name and rank, where the rest of it has to wait for a later page."""
    ranked = []
    for row in sheet.details.paths:
        place = f"paths.{row.index}"
        name = entry(sheet.name(place, "Path"), fact(_unusual_rank(row)))
        cells = [Branch(name, min(row.depth, _DEEPEST)), _ranks(sheet, place)]
        ranked.append(Table([Column(), Column(width=Points(58))], [Row(cells)]))
    return Panel("Paths", [Flow(ranked, narrowest=160, ruled=False)], "A mark for each rank")


def about_paths(sheet: ArsSheet) -> Node:
    """What `ranks_panel` leaves out."""
    about = [_about(sheet, f"paths.{row.index}", row) for row in sheet.details.paths]
    return Panel("About your paths", [entries(about, narrowest=400, grow=0.4)])


def _path_entry(sheet: ArsSheet, place: str, row: PathRow) -> Row:
    return Row([Branch(_about(sheet, place, row), min(row.depth, _DEEPEST)), _ranks(sheet, place)])


def _ranks(sheet: ArsSheet, place: str) -> Node:
    return Ticks(sheet.ranks(f"{place}.rank", HIGHEST_RANK, "Rank"), side=7, centred=True)


def _about(sheet: ArsSheet, place: str, row: PathRow) -> Node:
    path = row.path
    return entry(
        sheet.name(place, "Path"),
        fact(joined(" · ", path.kind.noun, f"{path.pays.label} points", _unusual_rank(row))),
        aside(sheet.text(f"{place}.description", "Path: description")),
        *labelled("chosen", sheet.text(f"{place}.choices", "Choices")),
    )


def _unusual_rank(row: PathRow) -> str:
    """A rank that the marks can't show."""
    return "" if 0 <= row.path.rank <= HIGHEST_RANK else f"Rank {numeral(row.path.rank)}"


def _path_row(sheet: ArsSheet, place: str, row: PathRow | None = None) -> Row:
    depth = min(row.depth, _DEEPEST) if row else 0
    name = Branch(Cell(sheet.name(place, "Path"), Voice.PLAYER_NAME), depth)
    description = sheet.text(f"{place}.description", "Path: description")
    choices = sheet.text(f"{place}.choices", "Choices")
    remarks = []
    if description.shown:
        remarks.append(Text(description, Voice.PLAYER_ASIDE))
    if choices.shown:
        remarks.append(Text(choices, lead="Chosen:"))
    if row and _unusual_rank(row):
        remarks.append(Text(_unusual_rank(row)))
    about = Stack(remarks, gap=0)
    cells = [
        Cell(sheet.text(f"{place}.kind", "Kind of path")),
        Cell(sheet.text(f"{place}.pays", "Paid in Body, Mind or Soul")),
        Ticks(sheet.ranks(f"{place}.rank", HIGHEST_RANK, "Rank"), side=8, centred=True),
    ]
    if sheet.small:
        return Row([name, *cells], Branch(about, depth, joined=False))
    return Row([name, Inset(about, above_and_below=2.4) if remarks else Cell(description), *cells])


def ranks_to_come(sheet: ArsSheet) -> Node | None:
    """What each path's later ranks will grant. A filled sheet has the points for them here."""
    coming = [
        _to_come(sheet, row.path.name, grant)
        for row in sheet.details.paths
        for grant in sorted(row.path.grants, key=lambda grant: grant.rank)
        if grant.rank > row.path.rank
    ]
    if is_worksheet(sheet):
        return Panel("Ranks to come", [Flow(coming, narrowest=400)]) if coming else None
    listed = Flow([_points_left(sheet), *coming], narrowest=400)
    return Panel("Ranks to come", [listed], _PRICE, keep=70 if sheet.small else 130)


def _to_come(sheet: ArsSheet, path: str, grant: Grant) -> Node:
    name = Slot(clean(sheet.quote(grant.name)), starter=grant.starter)
    return entry(
        Slot(f"{path.strip()} {numeral(grant.rank)}:"),
        Span(name),
        fact(" · ".join(power_facts(grant)[1:]) or grant.kind.value),
        aside(Slot(sheet.quote(grant.description))),
    )


def _points_left(sheet: ArsSheet) -> Node:
    spans = []
    for kind, key in POINT_BUDGETS.items():
        budget = sheet.evaluation.budgets[key]
        left = Slot(
            f"{numeral(budget.left)} of {numeral(budget.total)}", faint=sheet.options.pencil
        )
        spans += [fact(kind.label), Span(left)]
    return entry("Talent points left", *spans)


def points_panel(sheet: ArsSheet) -> Node:
    """For a worksheet. What the GM has awarded counts as earned."""
    rows = []
    for kind, key in POINT_BUDGETS.items():
        path = f"talent_points.{kind}"
        total, stored = sheet.evaluation.budgets[key].total, sheet.character.talent_points.of(kind)
        earned = sheet.part(total, total - stored, path, f"{kind.label} points earned")
        unspent = Number(sheet.balance(key, path), strong=True)
        rows.append(Row([Label(kind.label), Number(earned), unspent]))
    columns = [Column("Kind"), narrow("Earned", 30), narrow("Left", 30)]
    return Panel("Talent points", [Table(columns, rows)])
