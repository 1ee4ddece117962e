"""The blank for a pencil on a small page, whose parts are set close so as to fit one leaf."""

from herofolio_rules.games.arrgs.book import Ability, Role
from herofolio_rules.games.arrgs.details import SkillRow
from herofolio_sheets.games.arrgs.fighting import ATTACKS_CORNER, COST_COLUMNS
from herofolio_sheets.games.arrgs.origins import size_line
from herofolio_sheets.games.arrgs.roles import ROLES_CORNER, worksheet_table
from herofolio_sheets.games.arrgs.skills import (
    SKILLS_KEY,
    ArrgsSheet,
    in_columns,
    membership,
    role_columns,
)
from herofolio_sheets.games.lists import in_parts, ruled_lines
from herofolio_sheets.nodes.figures import Number, Tick
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Share
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, narrow
from herofolio_sheets.nodes.words import Answer, Cell, Label, Text, Voice


def is_small_blank(sheet: ArrgsSheet) -> bool:
    """A fillable one needs a field for every fact, and so is laid out as any worksheet is."""
    return sheet.blank and sheet.small and not sheet.options.fillable


def skills_panel(sheet: ArrgsSheet) -> Node:
    tables = in_columns(sheet, _skills, 1 if sheet.large else 2)
    parts = [Text(SKILLS_KEY, Voice.SMALL_PRINT, pad=1), tables, _line("Expertise")]
    return Panel("Skills", parts, "Each takes its ability's check modifier", gap=0.5)


def _skills(sheet: ArrgsSheet, ability: Ability, skills: list[SkillRow]) -> Table:
    columns = [Column(ability.label), narrow("Rank", 14), narrow("Failures", 42), *role_columns(5)]
    rows = []
    for row in skills:
        roles = (membership(sheet, role, row) for role in Role)
        rows.append(Row([Label(row.skill.value), Number(Slot()), Number(Slot()), *roles]))
    return Table(columns, rows)


def attacks_panel() -> Node:
    words = [Column("Attack", Share(1.6)), *map(Column, ("Damage", "Range", "Crit"))]
    columns = [*words, Column("Type and properties", Share(2)), narrow("Threat", 22), *COST_COLUMNS]
    row = Row([*(Cell("") for _ in range(5)), *(Number(Slot()) for _ in range(3)), Tick(Slot())])
    return Panel("Attacks", [Table(columns, [], Spare(row), least=3)], ATTACKS_CORNER)


def roles_panel(sheet: ArrgsSheet) -> Node:
    halves = in_parts(list(sheet.details.roles.values()), 1 if sheet.large else 2)
    tables = [worksheet_table(sheet, half, widths=(22, 66, 16)) for half in halves]
    return Panel("Roles", [Columns(tables, gap=6)], ROLES_CORNER, keep=120)


def race_panel(sheet: ArrgsSheet) -> Node:
    senses = Columns([_line("Movement"), _line("Vision")])
    return Panel("Race", [size_line(sheet), senses, _line("Traits")], gap=0)


def history_and_equipment() -> Node:
    return Columns([Panel(title, [ruled_lines(3)]) for title in ("Lifepath", "Equipment")], gap=3)


def _line(question: str) -> Node:
    return Answer(question, [Slot()])
