"""Page one is what a check needs, the DCs among it; traits and techniques come after."""

from herofolio_rules.ars_memoria.book import (
    DC_TABLE,
    POINT_BUDGETS,
    SKILLS_PER_STAT,
    TASK_RANKS,
    Degree,
    Stat,
)
from herofolio_rules.wording import numeral
from herofolio_sheets.ars_memoria.guide import RULES
from herofolio_sheets.ars_memoria.paths import bonds, paths, powers, ranks_to_come
from herofolio_sheets.ars_memoria.stats import ArsSheet, attributes, defenses
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Stack
from herofolio_sheets.kit.masthead import facts, masthead, player
from herofolio_sheets.kit.panels import Panel, closing, reminder
from herofolio_sheets.kit.styles import PLAYER_ASIDE
from herofolio_sheets.kit.tables import Column, Row, Table, chart, figure, narrow, term, tick
from herofolio_sheets.kit.words import Words, answer, cell


def pages(sheet: ArsSheet) -> list[Stack]:
    top = [masthead(sheet, *_born(sheet)), defenses(sheet), attributes(sheet)]
    held = Columns(bonds(sheet), _points(sheet), widths=(1.25, 1))
    if sheet.small:
        parts = [
            [*top, _dcs(sheet), reminder("Checks and attacks", RULES[:4])],
            [_skills(sheet), paths(sheet)],
            [powers(sheet), held, ranks_to_come(sheet), *closing(sheet)],
        ]
    else:
        side = Stack(_dcs(sheet), reminder("Checks and attacks", RULES[:3]).but(grow=0.05))
        parts = [
            [*top, Columns(_skills(sheet), side, widths=(1.25, 1)), paths(sheet)],
            [powers(sheet), held, ranks_to_come(sheet), *closing(sheet)],
        ]
    return [Stack(*part) for part in parts]


def in_brief(sheet: ArsSheet) -> str:
    return ", ".join(f"{row.path.name} {row.path.rank}" for row in sheet.evaluation.details.paths)


def _born(sheet: ArsSheet) -> list[Block]:
    if not sheet.character.constellation:
        return [facts(player(sheet), answer("Constellation", sheet.note("Constellation")))]
    name = answer("Constellation", sheet.name("constellation", "Constellation"))
    about = Words(
        sheet.text("constellation.description", "Constellation: description"), PLAYER_ASIDE, pad=1
    )
    return [facts(player(sheet), name), about if about.written else NOTHING]


def _dcs(sheet: ArsSheet) -> Block:
    rows = [
        ["Task's rank", *map(str, TASK_RANKS)],
        *([f"Your rank {rank}", *map(numeral, dcs)] for rank, dcs in DC_TABLE.items()),
    ]
    return Panel("DCs", chart(rows, 2.1, pitch=10.5), aside="10 + 5 × (the task's rank − yours)")


def _skills(sheet: ArsSheet) -> Block:
    def row(stat: str, place: str) -> Row:
        degrees = (tick(sheet.choice(f"{place}.degree", d, f"Skill: {d.label}")) for d in Degree)
        return Row([term(stat), cell(sheet.name(place, "Skill")), *degrees])

    rows = []
    for stat in (*Stat, None):
        places = [
            f"skills.{i}" for i, skill in enumerate(sheet.character.skills) if skill.stat is stat
        ]
        if stat:
            places += [
                sheet.new_row("skills", {"stat": stat})
                for _ in range(SKILLS_PER_STAT - len(places))
            ]
        rows += [row(stat.label * (not i) if stat else "", place) for i, place in enumerate(places)]
    columns = [
        Column("Stat", 46),
        Column("Skill"),
        *(narrow(degree.label, 23) for degree in Degree),
    ]
    return Panel("Skills", Table(columns, rows), aside="Each starts at Novice")


def _points(sheet: ArsSheet) -> Block:
    rows = [
        Row(
            [
                term(kind.label),
                figure(
                    sheet.number(
                        f"talent_points.{kind}", f"{kind.label} points earned", changes=True
                    )
                ),
                figure(sheet.balance(key, f"talent_points.{kind}"), strong=True),
            ]
        )
        for kind, key in POINT_BUDGETS.items()
    ]
    return Panel(
        "Talent points", Table([Column("Kind"), narrow("Earned", 30), narrow("Left", 30)], rows)
    )
