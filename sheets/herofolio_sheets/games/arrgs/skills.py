"""The nineteen Skills with their failures, and the Roles that they lead to."""

from herofolio_rules.games.arrgs.book import FAILURES_PER_RANK, ROLE_SKILLS, Role
from herofolio_rules.games.arrgs.details import Details, RoleRow, SkillRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_sheets.nodes.figures import Dot, Number, Tick, Ticks
from herofolio_sheets.nodes.groups import Incidental, Node, Panel, Points
from herofolio_sheets.nodes.slots import tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Text, Voice
from herofolio_sheets.sheet import Sheet, modifier, unless_zero

ArrgsSheet = Sheet[ArrgsCharacter, Details]
_KEY = (
    "Roles: E Expert, M Magic User, W Warrior, R your race. Failing "
    f"rank × {FAILURES_PER_RANK} checks, and at least {FAILURES_PER_RANK}, earns the next rank."
)
# The Roles whose Skills the player chooses, and where those are stored.
_CHOSEN_SKILLS = {Role.EXPERT: "expert_skills", Role.RACE: "race.skills"}
_LARGEST_TARGET = 8


def skills_panel(sheet: ArrgsSheet) -> Node:
    columns = [
        Column("Skill", Points(76)),
        Column("Ability", Points(30)),
        narrow("Rank", 19),
        narrow("Check", 19),
        narrow("Failed", 20),
        Column("of", Points(11), meaning="Failures needed"),
        *(narrow(role.label[0], 10.1, f"{role.label} Role") for role in Role),
        Column("Expertise"),
    ]
    table = Table(columns, [_skill(sheet, row) for row in sheet.details.skills.values()])
    return Panel("Skills", [table, Incidental(Text(_KEY, Voice.SMALL_PRINT))])


def roles_panel(sheet: ArrgsSheet) -> Node:
    columns = [Column("Role"), narrow("Toward the next", 76), narrow("Level", 22)]
    rows = [_role(sheet, row) for row in sheet.details.roles.values()]
    return Panel("Roles", [Table(columns, rows)], "A box for each different Skill")


def _skill(sheet: ArrgsSheet, row: SkillRow) -> Row:
    place, skill = f"skills.{row.skill}", row.skill
    failed = sheet.number(f"{place}.failures", f"{skill}: failures", unless_zero, changes=True)
    needed = "" if sheet.blank or sheet.options.pencil else str(row.failures_needed)
    return Row(
        [
            Label(skill.value, Voice.LABEL),
            Label(row.ability.label, Voice.SMALL_PRINT),
            Number(sheet.total(f"rank:{skill}", f"{place}.granted"), strong=row.rank != 0),
            Number(sheet.derived(f"check:{row.ability}", modifier), quiet=True),
            Number(failed, quiet=True),
            Label(needed, Voice.SMALL_PRINT),
            *(_membership(sheet, role, row) for role in Role),
            Cell(sheet.text(f"{place}.expertise", f"{skill}: Expertise")),
        ]
    )


def _membership(sheet: ArrgsSheet, role: Role, row: SkillRow) -> Node | None:
    """Whether a Skill is one of a Role's."""
    if role in _CHOSEN_SKILLS:
        label = f"{row.skill}: a Skill of {role.label}"
        return Tick(sheet.member(_CHOSEN_SKILLS[role], row.skill, label))
    return Dot() if row.skill in ROLE_SKILLS[role] else None


def _role(sheet: ArrgsSheet, row: RoleRow) -> Row:
    if sheet.blank or sheet.options.pencil:
        # With room for the largest Skill Target, a pencil can follow the Role as it rises.
        count, counted = _LARGEST_TARGET, []
    else:
        count, counted = row.target or 0, list(row.improved)
    boxes = Ticks([tick_slot(index < len(counted)) for index in range(count)], 7.5, centred=True)
    remarks = ["Primary"] if row.primary else []
    if counted:
        remarks.append(f"Counted: {', '.join(counted)}")
    level = Number(sheet.derived(f"level:{row.role}"), strong=True)
    below = Text(". ".join(remarks), Voice.SMALL_PRINT)
    return Row([Cell(row.title, Voice.PLAYER_NAME), boxes, level], below)
