"""The twelve skills, two to a stat, each with its degree."""

from herofolio_rules.games.ars_memoria.book import SKILLS_PER_STAT, Degree, Stat
from herofolio_rules.games.ars_memoria.model import Skill
from herofolio_sheets.games.ars_memoria.stats import ArsSheet
from herofolio_sheets.games.lists import fact, in_parts, is_worksheet
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Tick
from herofolio_sheets.nodes.groups import Columns, Incidental, Node, Panel, Points
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Voice


def skills_panel(sheet: ArsSheet) -> Node:
    if not is_worksheet(sheet):
        lines = [_in_words(sheet, stat) for stat in (*Stat, None) if _skills_of(sheet, stat)]
        if lines:
            return Panel("Skills", [Flow(lines, narrowest=160)], "Novice, unless it says more")
    rows = []
    for stat in Stat:
        places = list(_skills_of(sheet, stat))
        while len(places) < SKILLS_PER_STAT:
            places.append(sheet.new_row("skills", {"stat": stat}))
        for index, place in enumerate(places):
            rows.append(_row(sheet, place, Label(stat.label, is_repeat=index > 0)))
    rows += [_row(sheet, place, Label("")) for place in _skills_of(sheet, None)]
    if sheet.small and not sheet.large:
        initials = [narrow(degree.label[0], 7.5, degree.label) for degree in Degree]
        columns = [Column("Stat", Points(40)), Column("Skill"), *initials]
        halves = [Table(columns, half, name_column=1) for half in in_parts(rows, 2)]
        key = ", ".join(f"{degree.label[0]} {degree.label}" for degree in Degree)
        return Panel(
            "Skills", [_as_spare(sheet, Columns(halves, gap=8))], f"{key}. Each starts at Novice"
        )
    degrees = [narrow(degree.label, 23) for degree in Degree]
    table = Table([Column("Stat", Points(46)), Column("Skill"), *degrees], rows, name_column=1)
    return Panel("Skills", [_as_spare(sheet, table)], "Each starts at Novice")


def _as_spare(sheet: ArsSheet, rows: Node) -> Node:
    """Until a character has a skill, its twelve rows are only room to write."""
    return rows if sheet.blank or sheet.character.skills else Incidental(rows)


def _skills_of(sheet: ArsSheet, stat: Stat | None) -> dict[str, Skill]:
    skills = enumerate(sheet.character.skills)
    return {f"skills.{index}": skill for index, skill in skills if skill.stat is stat}


def _in_words(sheet: ArsSheet, stat: Stat | None) -> Node:
    spans = [Span(stat.label if stat else "No stat", Voice.SMALL_PRINT)]
    for index, (place, skill) in enumerate(_skills_of(sheet, stat).items()):
        is_trained = skill.degree is not Degree.NOVICE
        voice = Voice.PLAYER_NAME if is_trained else Voice.PLAYER
        spans.append(Span(sheet.name(place, "Skill"), voice, "," if index else ""))
        spans.append(fact(skill.degree.label if is_trained else ""))
    return Phrase(spans)


def _row(sheet: ArsSheet, place: str, stat: Label) -> Row:
    degrees = [
        Tick(sheet.choice(f"{place}.degree", degree, f"Skill: {degree.label}")) for degree in Degree
    ]
    return Row([stat, Cell(sheet.name(place, "Skill")), *degrees])
