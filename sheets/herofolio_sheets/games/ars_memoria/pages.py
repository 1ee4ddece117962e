"""Page one is what a check needs, the DCs among it; traits and techniques come after."""

from herofolio_rules.games.ars_memoria.book import (
    DC_TABLE,
    POINT_BUDGETS,
    SKILLS_PER_STAT,
    TASK_RANKS,
    Degree,
    Stat,
)
from herofolio_rules.text.wording import numeral
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.ars_memoria.guide import RULES
from herofolio_sheets.games.ars_memoria.paths import bonds, paths, powers, ranks_to_come
from herofolio_sheets.games.ars_memoria.stats import ArsSheet, attributes, defenses
from herofolio_sheets.nodes.figures import Number, Tick
from herofolio_sheets.nodes.groups import (
    Children,
    Columns,
    Facts,
    Node,
    Panel,
    Points,
    Stack,
    shares,
)
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Answer, Cell, Chart, Label, Reminder, Text, Voice


def pages(sheet: ArsSheet) -> list[Stack]:
    """Compose the sheet: two pages at full size, and three at half size."""
    top = [masthead(sheet, *_born(sheet)), defenses(sheet), attributes(sheet)]
    parts: list[Children]
    if sheet.small:
        parts = [
            [*top, _dcs(), Reminder("Checks and attacks", RULES[:4])],
            [_skills(sheet), paths(sheet)],
        ]
    else:
        side = Stack([_dcs(), Reminder("Checks and attacks", RULES[:3])])
        parts = [[*top, Columns([_skills(sheet), side], shares(1.25, 1)), paths(sheet)]]
    held = Columns([bonds(sheet), _points(sheet)], shares(1.25, 1))
    parts.append([powers(sheet), held, ranks_to_come(sheet), *closing(sheet)])
    return [Stack(part) for part in parts]


def in_brief(sheet: ArsSheet) -> str:
    """List the paths and their ranks, for a party's summary."""
    return ", ".join(f"{row.path.name} {row.path.rank}" for row in sheet.details.paths)


def _born(sheet: ArsSheet) -> list[Node]:
    """The lines under the name: the player, and the constellation."""
    if not sheet.character.constellation:
        return [Facts([player(sheet), Answer("Constellation", [sheet.note("Constellation")])])]
    name = Answer("Constellation", [sheet.name("constellation", "Constellation")])
    lines: list[Node] = [Facts([player(sheet), name])]
    about = sheet.text("constellation.description", "Constellation: description")
    if about.shown:
        lines.append(Text(about, Voice.PLAYER_ASIDE, pad=1))
    return lines


def _dcs() -> Node:
    rows = [
        ["Task's rank", *map(str, TASK_RANKS)],
        *([f"Your rank {rank}", *map(numeral, dcs)] for rank, dcs in DC_TABLE.items()),
    ]
    chart = Chart(rows, first=2.1, pitch=10.5)
    return Panel("DCs", [chart], "10 + 5 × (the task's rank − yours)")


def _skills(sheet: ArsSheet) -> Node:
    rows = []
    for stat in Stat:
        places = _skills_of(sheet, stat)
        while len(places) < SKILLS_PER_STAT:
            places.append(sheet.new_row("skills", {"stat": stat}))
        for index, place in enumerate(places):
            rows.append(_skill(sheet, place, Label(stat.label, is_repeat=index > 0)))
    rows += [_skill(sheet, place, Label("")) for place in _skills_of(sheet, None)]
    degrees = [narrow(degree.label, 23) for degree in Degree]
    table = Table([Column("Stat", Points(46)), Column("Skill"), *degrees], rows, name_column=1)
    return Panel("Skills", [table], "Each starts at Novice")


def _skills_of(sheet: ArsSheet, stat: Stat | None) -> list[str]:
    return [f"skills.{i}" for i, skill in enumerate(sheet.character.skills) if skill.stat is stat]


def _skill(sheet: ArsSheet, place: str, stat: Label) -> Row:
    degrees = [
        Tick(sheet.choice(f"{place}.degree", degree, f"Skill: {degree.label}")) for degree in Degree
    ]
    return Row([stat, Cell(sheet.name(place, "Skill")), *degrees])


def _points(sheet: ArsSheet) -> Node:
    rows = []
    for kind, key in POINT_BUDGETS.items():
        path = f"talent_points.{kind}"
        earned = sheet.number(path, f"{kind.label} points earned", changes=True)
        left = Number(sheet.balance(key, path), strong=True)
        rows.append(Row([Label(kind.label), Number(earned), left]))
    columns = [Column("Kind"), narrow("Earned", 30), narrow("Left", 30)]
    return Panel("Talent points", [Table(columns, rows)])
