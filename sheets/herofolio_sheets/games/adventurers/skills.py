"""Skills with what each does, and the Powers and relics that they bring."""

from functools import partial

from herofolio_rules.games.adventurers import skills, spheres
from herofolio_rules.games.adventurers.book import AdvancementKind, Method
from herofolio_rules.games.adventurers.details import Details, KnownSkill, PowerLine, RelicLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.text.wording import numeral
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.lists import aside, entries, entry, fact, is_cramped, is_worksheet
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Number, Tick
from herofolio_sheets.nodes.groups import Children, Node, Panel, Points, Share, Stack
from herofolio_sheets.nodes.slots import Slot, tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice
from herofolio_sheets.sheet import Sheet, modifier

HeroSheet = Sheet[AdventurersCharacter, Details]
SKILL_COLUMNS = (Column("Skill"), Column("Focus"), narrow("Advanced", 34))
_POWERS = "Add the number to 2d6. You can use Power items"
# Illusion refers to Summoning, which its caster may not have.
_SUMMONING = (
    "Summoning gives 4 Stat points and 1 Skill; 6 and 2 is difficult, and 9 and 3 very difficult."
)
# Where the Advanced grade undoes part of the Basic, the two can't simply follow each other.
_IN_PLACE_OF_BASIC: dict[skills.BookSkill | None, str] = {
    skills.AMBIDEXTERITY: "With two weapons, neither has a penalty.",
    skills.CONNECTIONS: (
        "A Mind roll with advantage gets information, up to 30 Coins, or a session's follower with "
        "6 Stat points and 1 Skill, from one circle of people. Each further try in a session is at "
        "another −2."
    ),
    skills.PERCEPTION: (
        "Advantage to notice things, and +2 Initiative. A Mind roll at −2 warns you of danger."
    ),
    skills.WEAPONCRAFT: (
        "With your chosen weapons, advantage in Attack and in Defense, and a natural 11 or 12 in "
        "Attack is a critical."
    ),
}


def skill_panels(sheet: HeroSheet) -> Children:
    """The Skills and the Powers, which share a panel where room is short."""
    known, powers = sheet.details.development.skills, _powers(sheet)
    powers_panel = Panel("Powers", powers, _POWERS, gap=2) if powers else None
    if is_worksheet(sheet):
        return [_skill_table(sheet), powers_panel]
    described = [skill_entry(sheet, skill) for skill in known if not _is_power(sheet, skill)]
    listed = entries(described, narrowest=400, grow=0.6)
    if powers and is_cramped(sheet):
        return [Panel("Powers and Skills", [*powers, listed], _POWERS, gap=1)]
    return [Panel("Skills", [listed]), powers_panel]


def _skill_table(sheet: HeroSheet) -> Node:
    known = sheet.details.development.skills
    if sheet.blank and not sheet.small:
        columns = [*SKILL_COLUMNS, Column("What it does", Share(2.6))]
        table = Table(columns, [], spare_rows("skills", partial(_described_skill, sheet)), least=4)
        return Panel("Skills and Powers", [table], _how_to_get_skills(sheet))
    rows = [skill_row(sheet, skill) for skill in known]
    table = Table(SKILL_COLUMNS, rows, spare_rows("skills", partial(_new_skill, sheet)), least=3)
    return Panel("Skills", [table], sheet.on_blank(_how_to_get_skills(sheet)))


def _is_power(sheet: HeroSheet, skill: KnownSkill) -> bool:
    """Whether its row among the Powers says all that there is to say of it."""
    is_annotated = bool(_own_effects(sheet, skill.field, is_advanced=skill.advanced))
    return not is_annotated and any(line.skill is skill for line in sheet.details.powers)


def skill_entry(sheet: HeroSheet, skill: KnownSkill) -> Phrase:
    """A Skill with its focus, and what it does at its grade."""
    does = [Span(_book_effect(sheet, skill), Voice.PROSE)] if skill.book else []
    for lead, words in _own_effects(sheet, skill.field, is_advanced=skill.advanced):
        does += [fact(lead), aside(words)]
    focus = Span(sheet.text(f"{skill.field}.focus", "Focus"), joint=":")
    return entry(_name(sheet, skill), focus, fact("Advanced" if skill.advanced else ""), *does)


def skill_row(sheet: HeroSheet, skill: KnownSkill) -> Row:
    """A Skill on a fillable sheet."""
    does = [Text(_book_effect(sheet, skill), Voice.PROSE_ASIDE)] if skill.book else []
    for lead, words in _own_effects(sheet, skill.field, is_advanced=skill.advanced):
        does.append(Text(words, Voice.PLAYER_ASIDE, lead))
    box = _advanced_box(sheet, skill)
    return _row(sheet, skill.field, _name(sheet, skill), box, Stack(does, gap=0))


def _name(sheet: HeroSheet, skill: KnownSkill) -> Slot:
    return sheet.text(f"{skill.field}.name", "Skill", starter=skill.starter)


def _book_effect(sheet: HeroSheet, skill: KnownSkill) -> str:
    """What one of the book's Skills does for whoever has it."""
    if any(line.skill is skill for line in sheet.details.minions):
        return "You have this follower."
    if any(line.skill is skill for line in sheet.details.relics):
        return "You have this relic."
    if skill.advanced and skill.book in _IN_PLACE_OF_BASIC:
        return _IN_PLACE_OF_BASIC[skill.book]
    return " ".join(skill.effects)


def _new_skill(sheet: HeroSheet, place: str) -> Row:
    advanced = sheet.switch(f"{place}.advanced", "Advanced")
    return _row(sheet, place, sheet.name(place, "Skill"), advanced)


def _described_skill(sheet: HeroSheet, place: str) -> Row:
    does = Cell(sheet.text(f"{place}.basic_effect", "What it does"))
    return Row([*_new_skill(sheet, place).cells, does])


def _advanced_box(sheet: HeroSheet, skill: KnownSkill) -> Slot:
    """A Skill that an advancement made Advanced has a tick that can't be taken away."""
    if skill.from_creation:
        box = sheet.switch(f"{skill.field}.advanced", "Advanced")
        return tick_slot(True) if skill.advanced and not box.shown else box
    if skill.advanced:
        return tick_slot(True)
    # Ticking it buys the Advanced Skill.
    step = {"kind": AdvancementKind.ADVANCED_SKILL, "name": skill.name, "focus": skill.focus}
    advancements = skill.field.rpartition(".")[0]  # The hero's list, or a Minion's.
    return sheet.switch(sheet.new_row(advancements, step), "Advanced")


def _row(
    sheet: HeroSheet, place: str, name: Slot, advanced: Slot, below: Node | None = None
) -> Row:
    focus = sheet.text(f"{place}.focus", "Focus")
    return Row([Cell(name, Voice.PLAYER_NAME), Cell(focus), Tick(advanced)], below)


def _own_effects(sheet: HeroSheet, place: str, *, is_advanced: bool) -> list[tuple[str, Slot]]:
    """What the player has written that a Skill or a relic does, each after a lead of ours."""
    basic = sheet.text(f"{place}.basic_effect", "What it does")
    further = sheet.text(f"{place}.advanced_effect", "What it does when Advanced")
    lead = "Advanced:" if is_advanced else "Once Advanced:"
    return [(lead, words) for lead, words in (("", basic), (lead, further)) if words.shown]


def _powers(sheet: HeroSheet) -> list[Node]:
    rows = [_power(sheet, line) for line in sheet.details.powers]
    if not rows:
        return []
    table = Table([Column(), Column(width=Points(28), meaning="Roll")], rows)
    return [table, Text(_strain(sheet), Voice.PROSE, "Strain:")]


def _strain(sheet: HeroSheet) -> str:
    grades = {line.skill.advanced for line in sheet.details.powers}
    if grades == {True}:
        lesser = ""
    elif grades == {False}:
        lesser = ", and a natural 3 or 4 costs you 1"
    else:
        lesser = ", and a natural 3 or 4 costs you 1 unless the Power is Advanced"
    return f"a natural 2 costs you 2 Endurance{lesser}. A Focus item can absorb it."


def _power(sheet: HeroSheet, line: PowerLine) -> Row:
    values = (sheet.evaluation.values[key] for key in line.keys)
    facts = ["Advanced"] if line.skill.advanced else []
    facts += [f"{value.label}: {numeral(value.number)}" for value in values]
    if line.armor_roll:
        facts.append(f"Armor Roll {line.armor_roll}, on a d6: the GM says what it stops")
    summary = line.sphere.summary if line.sphere else ""
    if line.sphere is spheres.ILLUSION:
        summary += f" {_SUMMONING}"
    name = Slot(sheet.quote(line.skill.name))
    sphere = Span(Slot(sheet.quote(line.skill.focus)), Voice.PLAYER_NAME, ":")
    words = entry(name, sphere, fact(" · ".join(facts)), Span(summary, Voice.PROSE))
    limitation = sheet.text(f"{line.skill.field}.limitation", "Limitation")
    below = Text(limitation, lead="Limitation, for advantage:") if limitation.shown else None
    return Row([words, Number(sheet.derived(line.roll_key, modifier), strong=True)], below)


def relics_panel(sheet: HeroSheet) -> Node | None:
    relics = [_relic(sheet, f"relics.{i}", line) for i, line in enumerate(sheet.details.relics)]
    return Panel("Relics", [Flow(relics)]) if relics else None


def _relic(sheet: HeroSheet, place: str, line: RelicLine) -> Node:
    name, made = sheet.name(place, "Relic"), ""
    if line.relic.crafted:
        sheet.quote(line.relic.crafted.task)
        made = line.effects[0]
    written = _own_effects(sheet, place, is_advanced=line.advanced)
    if is_worksheet(sheet):
        lines = [Text(words, Voice.PLAYER_ASIDE, lead) for lead, words in written]
        return Stack([Cell(name, Voice.PLAYER_NAME), Text(made) if made else None, *lines], gap=0)
    does = [span for lead, words in written for span in (fact(lead), aside(words))]
    return entry(name, Span(Slot(made)), *does)


def _how_to_get_skills(sheet: HeroSheet) -> str:
    if sheet.character.method is Method.POINT_BUY:
        return "Bought with Exp"
    return "2 picks; Advanced takes both"
