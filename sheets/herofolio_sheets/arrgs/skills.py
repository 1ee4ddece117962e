"""The nineteen Skills with their failures, and the Roles that they lead to."""

from herofolio_rules.arrgs.book import ROLE_SKILLS, Role
from herofolio_rules.arrgs.details import Details, RoleRow, SkillRow
from herofolio_rules.arrgs.model import ArrgsCharacter
from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import NOTHING, Block, Drawing
from herofolio_sheets.kit.panels import Panel
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet, modifier, unless_zero
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import (
    LABEL,
    LINE,
    PLAYER,
    PLAYER_NAME,
    SMALL_PRINT,
    Tone,
)
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow, term, tick
from herofolio_sheets.kit.tiles import ticks
from herofolio_sheets.kit.words import Words, cell

ArrgsSheet = Sheet[ArrgsCharacter]
_KEY = (
    "Roles: E Expert, M Magic User, W Warrior, R your race. "
    "Failing rank × 10 checks, and at least 10, earns the next rank."
)
_LISTS = {Role.EXPERT: "expert_skills", Role.RACE: "race.skills"}


def skills(sheet: ArrgsSheet) -> Block:
    details: Details = sheet.evaluation.details
    columns = [
        Column("Skill", 76),
        Column("Ability", 30),
        narrow("Rank", 19),
        narrow("Check", 19),
        narrow("Failed", 20),
        Column("of", 11),
        *(narrow(role.label[0], 10.1) for role in Role),
        Column("Expertise"),
    ]
    table = Table(columns, [_skill(sheet, row) for row in details.skills.values()])
    return Panel("Skills", table, Words(_KEY, SMALL_PRINT).but(written=False))


def roles(sheet: ArrgsSheet) -> Block:
    columns = [Column("Role"), narrow("Toward the next", 76), narrow("Level", 22)]
    rows = [_role(sheet, row) for row in sheet.evaluation.details.roles.values()]
    return Panel("Roles", Table(columns, rows), aside="A box for each different Skill")


def _skill(sheet: ArrgsSheet, row: SkillRow) -> Row:
    place, skill = f"skills.{row.skill}", row.skill
    check = f"check:{row.ability}"
    failed = sheet.number(f"{place}.failures", f"{skill}: failures", unless_zero, changes=True)
    needed = "" if sheet.blank or sheet.options.pencil else str(row.failures_needed)
    return Row(
        [
            term(skill.value, LABEL),
            term(row.ability.label, SMALL_PRINT),
            figure(sheet.total(f"rank:{skill}", f"{place}.granted"), strong=row.rank != 0),
            figure(sheet.derived(check, f"{{{check}}}", modifier), PLAYER),
            figure(failed, PLAYER),
            term(needed, SMALL_PRINT),
            *(_member(sheet, role, row) for role in Role),
            cell(sheet.text(f"{place}.expertise", f"{skill}: Expertise")),
        ]
    )


def _member(sheet: ArrgsSheet, role: Role, row: SkillRow) -> Block:
    if role in _LISTS:
        return tick(sheet.member(_LISTS[role], row.skill, f"{row.skill}: a Skill of {role.label}"))

    def dot(pen: Pen, box: Box) -> None:
        pen.shape(shapes.circle(box.band(0, LINE).middle, 1.9), Tone.ACCENT, None, 1)

    return Drawing(LINE, dot) if row.skill in ROLE_SKILLS[role] else NOTHING


def _role(sheet: ArrgsSheet, row: RoleRow) -> Row:
    # With room for the largest Skill Target, a pencil can follow the Role as it rises.
    open_ended = sheet.blank or sheet.options.pencil
    count = 8 if open_ended else row.target or 0
    boxes = [Slot("x" * (i < len(row.improved) and not open_ended)) for i in range(count)]
    counted = ", ".join(row.improved) * (not open_ended)
    remarks = ". ".join(filter(None, ("Primary" * row.primary, counted and f"Counted: {counted}")))
    level = figure(sheet.derived(f"level:{row.role}"), strong=True)
    return Row(
        [cell(row.title, PLAYER_NAME), ticks(boxes, 0.5, 7.5), level], Words(remarks, SMALL_PRINT)
    )
