"""Skills with what each does, and the Powers, Minions and relics that they bring."""

from functools import partial

from herofolio_rules.games.adventurers.book import AdvancementKind, Stat
from herofolio_rules.games.adventurers.details import Details, KnownSkill, MinionLine, PowerLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.text.wording import joined, numeral
from herofolio_sheets.common import spare_rows
from herofolio_sheets.nodes.figures import Figure, Number, Tick
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Stack
from herofolio_sheets.nodes.slots import Slot, tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice, Writing
from herofolio_sheets.sheet import Sheet, modifier

HeroSheet = Sheet[AdventurersCharacter, Details]
_COLUMNS = (Column("Skill"), Column("Focus"), narrow("Advanced", 34))
_MINION_DERIVED = ("endurance", "defense", "initiative", "move")


def skills_panel(sheet: HeroSheet) -> Node:
    rows = [_known_skill(sheet, skill) for skill in sheet.details.development.skills]
    table = Table(_COLUMNS, rows, spare_rows("skills", partial(_new_skill, sheet)), least=4)
    return Panel("Skills", [table], sheet.on_blank("2 picks; Advanced takes both"))


def powers_panel(sheet: HeroSheet) -> Node | None:
    rows = [_power(sheet, line) for line in sheet.details.powers]
    if not rows:
        return None
    aside = "Strain: 2 Endurance on a natural 2, and 1 on a 3 or 4"
    return Panel("Powers", [Table([Column("Sphere"), narrow("Roll")], rows)], aside)


def minion_panels(sheet: HeroSheet) -> list[Node]:
    """A panel for each Minion, and one for all the relics."""
    panels = [_minion(sheet, f"minions.{i}", line) for i, line in enumerate(sheet.details.minions)]
    relics = []
    for index, line in enumerate(sheet.details.relics):
        place = f"relics.{index}"
        name = Cell(sheet.name(place, "Relic"), Voice.PLAYER_NAME)
        relics.append(Row([name], _own_effects(sheet, place, line.advanced)))
    if relics:
        panels.append(Panel("Relics", [Table([Column()], relics)]))
    return panels


def _new_skill(sheet: HeroSheet, place: str) -> Row:
    advanced = sheet.switch(f"{place}.advanced", "Advanced")
    return _skill_row(sheet, place, sheet.name(place, "Skill"), advanced)


def _known_skill(sheet: HeroSheet, skill: KnownSkill) -> Row:
    place = skill.field
    if skill.from_creation:
        name = sheet.name(place, "Skill")
    else:
        name = sheet.text(f"{place}.name", "Skill")
    does: Node
    if skill.book:
        does = Text(" ".join(skill.effects), Voice.PROSE_ASIDE)
    else:
        does = _own_effects(sheet, place, skill.advanced)
    return _skill_row(sheet, place, name, _advanced_box(sheet, skill), does)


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


def _skill_row(
    sheet: HeroSheet, place: str, name: Slot, advanced: Slot, below: Node | None = None
) -> Row:
    focus = sheet.text(f"{place}.focus", "Focus")
    return Row([Cell(name, Voice.PLAYER_NAME), Cell(focus), Tick(advanced)], below)


def _own_effects(sheet: HeroSheet, place: str, is_advanced: bool) -> Node:
    """What the player has written that a relic, or a Skill that isn't the book's, does."""
    basic = sheet.text(f"{place}.basic_effect", "What it does")
    further = sheet.text(f"{place}.advanced_effect", "What it does when Advanced")
    lines = []
    if basic.shown:
        lines.append(Text(basic, Voice.PLAYER_ASIDE))
    if further.shown:
        lead = "Advanced:" if is_advanced else "Once Advanced:"
        lines.append(Text(further, Voice.PLAYER_ASIDE, lead))
    return Stack(lines, gap=0)


def _power(sheet: HeroSheet, line: PowerLine) -> Row:
    sentences = [line.sphere.summary] if line.sphere else []
    for value in (sheet.evaluation.values[key] for key in line.keys):
        sentences.append(f"{value.label}: {numeral(value.number)}.")
    if line.armor_roll:
        sentences.append(f"Armor Roll {line.armor_roll}.")
    limitation = sheet.text(f"{line.skill.field}.limitation", "Limitation")
    below = [
        Text(joined(" ", *sentences), Voice.PROSE_ASIDE) if sentences else None,
        Text(limitation, lead="Limitation, for advantage:") if limitation.shown else None,
    ]
    roll = Number(sheet.derived(line.roll_key, modifier), strong=True)
    return Row([Cell(line.skill.focus, Voice.PLAYER_NAME), roll], Stack(below, gap=1))


def _minion(sheet: HeroSheet, place: str, line: MinionLine) -> Node:
    keys = line.value_keys
    slots = {stat.label: sheet.total(keys[stat], f"{place}.stats.{stat}") for stat in Stat}
    slots |= {key.title(): sheet.derived(keys[key]) for key in _MINION_DERIVED}
    about = sheet.text(f"{place}.description", "Minion: description")
    known = [_known_skill(sheet, skill) for skill in line.development.skills]
    parts = [
        Writing(sheet.name(place, "Minion"), Voice.PLAYER_NAME, size=10.5),
        Text(about, Voice.PLAYER_ASIDE) if about.shown else None,
        Columns([Figure(label, slot, height=34) for label, slot in slots.items()], gap=3),
        Table(_COLUMNS, known, title="Skills") if known else None,
        _hirelings(sheet, line),
    ]
    return Panel("Minion", parts, "A beast" if line.minion.beast else "", keep=160)


def _hirelings(sheet: HeroSheet, line: MinionLine) -> Node | None:
    hirelings = line.minion.hirelings
    if not hirelings:
        return None
    count = sheet.evaluation[line.value_keys["hirelings"]]
    endurance = sheet.evaluation[line.value_keys["hireling_endurance"]]
    scores = hirelings.stats.scores()
    stats = ", ".join(f"{stat.label} {numeral(score)}" for stat, score in scores.items())
    words = f"{sheet.quote(hirelings.name)} × {count}: {stats}, Endurance {endurance}"
    return Cell(words.strip(), lead="Hirelings:")
