"""The four Roles: each one's level, its Skills, and how near the next level is."""

from herofolio_rules.games.arrgs.book import EXPERT_SKILLS, HIGHEST_LEVEL, Role, skill_target
from herofolio_rules.games.arrgs.details import RoleRow
from herofolio_rules.text.wording import joined, numeral
from herofolio_sheets.games.arrgs.skills import ArrgsSheet
from herofolio_sheets.games.lists import entry, fact, is_worksheet
from herofolio_sheets.nodes.entries import Flow, Span
from herofolio_sheets.nodes.figures import Number, Tick, Ticks
from herofolio_sheets.nodes.groups import Node, Panel, Points
from herofolio_sheets.nodes.slots import Slot, tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Text, Voice

# The width that one box toward the next level takes.
_BOX = 9.5
_TOWARD = "Toward the next"
ROLES_CORNER = "A box for each different Skill improved"


def roles_panel(sheet: ArrgsSheet) -> Node:
    roles = list(sheet.details.roles.values())
    if is_worksheet(sheet):
        return Panel("Roles", [worksheet_table(sheet, roles)], ROLES_CORNER)
    boxes = max(12, _BOX * max(_target(sheet, row) for row in roles))
    columns = [Column(), Column(width=Points(boxes), meaning=_TOWARD)]
    standings = [
        Table(columns, [Row([_standing(sheet, row), _boxes(sheet, row)])]) for row in roles
    ]
    lists = [_chosen_skills(sheet, role) for role in (Role.EXPERT, Role.RACE)]
    return Panel(
        "Roles", [Flow(standings, narrowest=120, ruled=False), *lists], ROLES_CORNER, gap=2
    )


def worksheet_table(
    sheet: ArrgsSheet, roles: list[RoleRow], widths: tuple[float, float, float] = (26, 76, 19)
) -> Table:
    columns = [Column("Role"), *map(narrow, ("Primary", _TOWARD, "Level"), widths)]
    return Table(columns, [_worksheet_row(sheet, row) for row in roles])


def _standing(sheet: ArrgsSheet, row: RoleRow) -> Node:
    level = Span(sheet.fixed(row.level, lambda level: f"level {numeral(level)}"))
    return entry(
        Slot(row.title), level, fact(joined(" · ", "Primary" if row.primary else "", _counted(row)))
    )


def _chosen_skills(sheet: ArrgsSheet, role: Role) -> Node | None:
    """The Skills of a Role whose list is the character's own. The others' are among the rules."""
    skills = ", ".join(sheet.details.roles[role].skills)
    if role is Role.EXPERT:
        return Text(skills or f"any {EXPERT_SKILLS}, chosen once", Voice.PROSE, "Expert Skills:")
    return Text(skills, Voice.PROSE, "Your race's Skills:") if skills else None


def _worksheet_row(sheet: ArrgsSheet, row: RoleRow) -> Row:
    cells = [
        Label(row.title, Voice.LABEL) if sheet.blank else Cell(row.title, Voice.PLAYER_NAME),
        Tick(tick_slot(row.primary)),
        _boxes(sheet, row),
        _level(sheet, row),
    ]
    return Row(cells, Text(_counted(row), Voice.SMALL_PRINT))


def _counted(row: RoleRow) -> str:
    return f"Already counted: {', '.join(row.improved)}" if row.improved else ""


def _level(sheet: ArrgsSheet, row: RoleRow) -> Node:
    return Number(sheet.derived(f"level:{row.role}"), strong=row.level > 0)


def _target(sheet: ArrgsSheet, row: RoleRow) -> int:
    """With room for the largest Skill Target, a pencil can follow a Role as it rises."""
    if sheet.blank or sheet.options.pencil:
        return skill_target(HIGHEST_LEVEL)
    return row.target or 0


def _boxes(sheet: ArrgsSheet, row: RoleRow) -> Node:
    ticked = 0 if sheet.options.pencil else len(row.improved)
    slots = [tick_slot(index < ticked) for index in range(_target(sheet, row))]
    return Ticks(slots, 7.5, centred=True)
