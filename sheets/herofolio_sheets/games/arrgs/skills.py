"""The nineteen Skills, each with its rank, its check modifier and its failures."""

from collections.abc import Callable
from itertools import groupby

from herofolio_rules.games.arrgs.book import FAILURES_PER_RANK, ROLE_SKILLS, Ability, Role
from herofolio_rules.games.arrgs.details import Details, SkillRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.text.wording import numeral
from herofolio_sheets.games.lists import fact, in_parts, is_worksheet
from herofolio_sheets.nodes.entries import Meter, Phrase, Span
from herofolio_sheets.nodes.figures import Dot, Number, Tick
from herofolio_sheets.nodes.groups import Columns, Incidental, Node, Panel, Points, Stack
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Text, Voice
from herofolio_sheets.sheet import Sheet, modifier, unless_zero

ArrgsSheet = Sheet[ArrgsCharacter, Details]
SKILLS_KEY = (
    "Roles: E Expert, M Magic User, W Warrior, R your race. "
    f"The next rank takes rank × {FAILURES_PER_RANK} failures, at least {FAILURES_PER_RANK}."
)
# The Roles whose Skills the player chooses, and where those are stored.
_CHOSEN_SKILLS = {Role.EXPERT: "expert_skills", Role.RACE: "race.skills"}
# More failures than this are counted in figures, and not crossed off.
_MOST_CELLS = 50


def skills_panel(sheet: ArrgsSheet) -> Node:
    if is_worksheet(sheet):
        tables = [_worksheet(sheet, *group) for group in _by_ability(_in_order(sheet))]
        return Panel("Skills", [*tables, Incidental(Text(SKILLS_KEY, Voice.SMALL_PRINT))], gap=0.5)
    corner = "Cross off each failed check: a full strip earns the next rank"
    return Panel(
        "Skills", [in_columns(sheet, _table, _across(sheet)), _expertise(sheet)], corner, gap=1
    )


def in_columns(
    sheet: ArrgsSheet,
    make_table: Callable[[ArrgsSheet, Ability, list[SkillRow]], Table],
    count: int,
) -> Node:
    """The Skills in `count` even columns, with a table for each ability in each."""
    parts = [
        Stack([make_table(sheet, *group) for group in _by_ability(part)], gap=1.5)
        for part in in_parts(_in_order(sheet), count)
    ]
    return Columns(parts, gap=8)


def _in_order(sheet: ArrgsSheet) -> list[SkillRow]:
    return sorted(sheet.details.skills.values(), key=lambda row: list(Ability).index(row.ability))


def _across(sheet: ArrgsSheet) -> int:
    if sheet.large:
        return 1
    return 2 if sheet.small else 3


def _by_ability(rows: list[SkillRow]) -> list[tuple[Ability, list[SkillRow]]]:
    return [(ability, list(group)) for ability, group in groupby(rows, lambda row: row.ability)]


def _table(sheet: ArrgsSheet, ability: Ability, skills: list[SkillRow]) -> Table:
    columns = [
        Column(ability.label),
        narrow("Rank", 14 if sheet.small else 16),
        narrow("Check", 18),
        narrow("Failures", 50 if sheet.small else 58),
    ]
    rows = []
    for row in skills:
        name = Label(row.skill.value, Voice.LABEL if row.rank else Voice.PROSE)
        rows.append(Row([name, *_rank_and_check(sheet, row), _failures(sheet, row)]))
    return Table(columns, rows)


def _rank_and_check(sheet: ArrgsSheet, row: SkillRow) -> list[Node]:
    rank = sheet.total(f"rank:{row.skill}", f"skills.{row.skill}.granted")
    return [
        Number(rank, strong=row.rank != 0, quiet=row.rank == 0),
        Number(sheet.derived(f"check:{row.ability}", modifier), quiet=True),
    ]


def _failures(sheet: ArrgsSheet, row: SkillRow) -> Node:
    failed = 0 if sheet.options.pencil else row.failures
    if row.failures_needed <= _MOST_CELLS and 0 <= failed <= row.failures_needed:
        return Meter(row.failures_needed, failed)
    return Label(f"{numeral(failed)} of {row.failures_needed}")


def _expertise(sheet: ArrgsSheet) -> Node | None:
    spans: list[Span] = []
    for skill in sheet.details.skills:
        words = sheet.text(f"skills.{skill}.expertise", f"{skill}: Expertise")
        if words.shown.strip():
            spans += [fact(f"Expertise in {skill}:", ";" if spans else ""), Span(words)]
    return Phrase(spans) if spans else None


def _worksheet(sheet: ArrgsSheet, ability: Ability, skills: list[SkillRow]) -> Table:
    columns = [
        Column(ability.label, Points(76)),
        narrow("Rank", 17),
        narrow("Check", 19),
        narrow("Failures", 62),
        *role_columns(8),
        Column("Expertise"),
    ]
    return Table(columns, [_worksheet_row(sheet, row) for row in skills])


def role_columns(width: float) -> list[Column]:
    return [narrow(role.label[0], width, f"{role.label} Role") for role in Role]


def _worksheet_row(sheet: ArrgsSheet, row: SkillRow) -> Row:
    place, skill = f"skills.{row.skill}", row.skill
    failed = sheet.number(f"{place}.failures", f"{skill}: failures", unless_zero, changes=True)
    return Row(
        [
            Label(skill.value, Voice.LABEL),
            *_rank_and_check(sheet, row),
            Number(failed, quiet=True),
            *(membership(sheet, role, row) for role in Role),
            Cell(sheet.text(f"{place}.expertise", f"{skill}: Expertise")),
        ]
    )


def membership(sheet: ArrgsSheet, role: Role, row: SkillRow) -> Node | None:
    """Whether a Skill is one of a Role's."""
    if role in _CHOSEN_SKILLS:
        label = f"{row.skill}: a Skill of {role.label}"
        return Tick(sheet.member(_CHOSEN_SKILLS[role], row.skill, label))
    return Dot() if row.skill in ROLE_SKILLS[role] else None
