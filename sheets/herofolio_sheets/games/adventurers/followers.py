"""Followers, hirelings and creatures: a line of figures for each, over what it can do."""

from collections.abc import Mapping

from herofolio_rules.games.adventurers.book import (
    MINION_SKILL_PICKS,
    MINION_STAT_POINTS,
    CreatureKind,
    Stat,
)
from herofolio_rules.games.adventurers.details import CreatureLine, Development, MinionLine
from herofolio_rules.games.adventurers.model import FollowerAttack, Hirelings
from herofolio_rules.text.wording import joined, numeral, signed
from herofolio_sheets.games.adventurers.skills import (
    SKILL_COLUMNS,
    HeroSheet,
    skill_entry,
    skill_row,
)
from herofolio_sheets.games.adventurers.weapons import how_used
from herofolio_sheets.games.lists import aside, entry, fact, is_cramped, is_worksheet
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.figures import Figure
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Stack
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Table
from herofolio_sheets.nodes.words import Answer, Cell, Text, Voice
from herofolio_sheets.sheet import Show, modifier

_DERIVED: dict[str, Show] = {
    "endurance": numeral,
    "attack": modifier,
    "defense": modifier,
    "initiative": numeral,
    "move": numeral,
}
_CREATURES = {
    CreatureKind.SUMMONED: "Summoned creature",
    CreatureKind.ILLUSION: "Illusory foe",
    CreatureKind.RESHAPED: "Reshaped creature",
    CreatureKind.CONTACT: "Follower for a session",
}


def follower_panels(sheet: HeroSheet) -> list[Node]:
    """A panel for each Minion and for each creature."""
    details = sheet.details
    return [
        *(_minion(sheet, f"minions.{i}", line) for i, line in enumerate(details.minions)),
        *(_creature(sheet, f"creatures.{i}", line) for i, line in enumerate(details.creatures)),
    ]


def new_minion(sheet: HeroSheet) -> Node:
    """For a blank: room for one follower, whose figures are worked out as a hero's are."""
    place = sheet.new_row("minions")
    stats = [
        Figure(stat.label, sheet.number(f"{place}.stats.{stat}", f"Minion's {stat.label}"), "", 36)
        for stat in Stat
    ]
    derived = [
        Figure(key.title(), sheet.note(f"Minion's {key.title()}"), "", 36) for key in _DERIVED
    ]
    name = Answer("Name", [sheet.name(place, "Minion")])
    skill = Answer("Skill", [sheet.note("Minion's Skill")])
    parts = [Columns([name, skill]), Columns([*stats, *derived], gap=2.5)]
    allowed = f"{MINION_STAT_POINTS} Stat points and {MINION_SKILL_PICKS} Skill"
    return Panel("Minion", parts, f"With the Minion/Relic Skill: {allowed}")


def _minion(sheet: HeroSheet, place: str, line: MinionLine) -> Node:
    minion = line.minion
    parts = [
        _heading(sheet, place, "Minion"),
        _figures(sheet, place, line.value_keys),
        _fights_with(sheet, place, minion.attack),
        *_skills(sheet, line.development),
        _hirelings(sheet, f"{place}.hirelings", minion.hirelings, line)
        if minion.hirelings
        else None,
    ]
    corner = joined(" · ", "A beast" if minion.beast else "", _wounds(sheet, line))
    return Panel("Minion", parts, corner, gap=1.5, keep=160)


def _wounds(sheet: HeroSheet, line: MinionLine) -> str:
    lost = sheet.character.play.used(line.value_keys["endurance"])
    return f"Has lost {lost} Endurance" if lost > 0 and not sheet.options.pencil else ""


def _creature(sheet: HeroSheet, place: str, line: CreatureLine) -> Node:
    creature = line.creature
    abilities = joined(", ", *map(sheet.quote, creature.abilities))
    parts = [
        _heading(sheet, place, "Creature"),
        _figures(sheet, place, line.value_keys),
        _fights_with(sheet, place, creature.attack),
        *_skills(sheet, line.development),
        Phrase([fact("Special abilities"), Span(Slot(abilities))]) if abilities else None,
    ]
    is_called = creature.kind in (CreatureKind.SUMMONED, CreatureKind.ILLUSION)
    harder = creature.difficulty.modifier if is_called else 0
    corner = f"{signed(harder)} to the Power roll" if harder else ""
    return Panel(_CREATURES[creature.kind], parts, corner, gap=1.5, keep=160)


def _heading(sheet: HeroSheet, place: str, kind: str) -> Node:
    name, about = (
        sheet.name(place, kind),
        sheet.text(f"{place}.description", f"{kind}: description"),
    )
    if not is_worksheet(sheet):
        return entry(name, aside(about))
    described = Text(about, Voice.PLAYER_ASIDE) if about.shown else None
    return Stack([Cell(name, Voice.PLAYER_NAME), described], gap=0)


def _figures(sheet: HeroSheet, place: str, keys: Mapping[str, str]) -> Node:
    slots: dict[str, Slot] = {
        stat.label: sheet.total(keys[stat], f"{place}.stats.{stat}") for stat in Stat
    }
    slots |= {key.title(): sheet.derived(keys[key], show) for key, show in _DERIVED.items()}
    if sheet.small and is_cramped(sheet):
        spans = ((fact(label), Span(slot, Voice.PLAYER_NAME)) for label, slot in slots.items())
        return Phrase([span for pair in spans for span in pair])
    return Columns([Figure(label, slot, height=32) for label, slot in slots.items()], gap=2.5)


def _fights_with(sheet: HeroSheet, place: str, attack: FollowerAttack) -> Node | None:
    """None for bare hands, which go without saying."""
    if attack == FollowerAttack():
        return None
    name = sheet.text(f"{place}.attack.name", "Fights with")
    group = sheet.text(f"{place}.attack.group", "Weapon's group")
    return Phrase([fact("Fights with"), Span(name), fact(how_used(attack)), aside(group)])


def _skills(sheet: HeroSheet, development: Development) -> list[Node]:
    if not is_worksheet(sheet):
        return [skill_entry(sheet, skill) for skill in development.skills]
    rows = [skill_row(sheet, skill) for skill in development.skills]
    return [Table(SKILL_COLUMNS, rows)] if rows else []


def _hirelings(sheet: HeroSheet, place: str, hirelings: Hirelings, line: MinionLine) -> Node:
    def number(key: str) -> int:
        return sheet.evaluation[line.value_keys[key]]

    figures = [f"{stat.label} {numeral(score)}" for stat, score in hirelings.stats.scores().items()]
    for key in ("endurance", "attack", "defense", "initiative"):
        figures.append(f"{key.title()} {_DERIVED[key](number(f'hireling_{key}'))}")
    name = Span(sheet.text(f"{place}.name", "Hirelings"), Voice.PLAYER_NAME)
    each = Span(f"×{number('hirelings')}, each with {', '.join(figures)}")
    armed = _fights_with(sheet, place, hirelings.attack)
    return Stack([Phrase([fact("Hirelings"), name, each]), armed], gap=0)
