"""Edits that take more than one field.

A `prefix` says who buys: it is empty for the hero, and such as `minions.0.` for a Minion.
"""

from collections.abc import Collection, Iterable, Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.adventurers.book import AdvancementKind, Race
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.details import KnownSkill
from herofolio_rules.games.adventurers.gear_lists import GEAR_LISTS, GearList, list_for
from herofolio_rules.games.adventurers.model import (
    Advancement,
    Armor,
    Gear,
    GearSource,
    Minion,
    RaceEntry,
    Relic,
    Skill,
    is_crafted,
)
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.skills import MINION_RELIC


def choose_race(hero: Hero, race: Race | RaceEntry) -> Hero:
    """Take one of the book's races, or a group's own. What was typed for that is always kept."""
    if isinstance(race, RaceEntry):
        return edits.revised(hero, race=Race.CUSTOM, custom_race=race)
    if race is Race.CUSTOM:
        return choose_race(hero, hero.custom_race or RaceEntry())
    return edits.put(hero, "race", race)


def buy(hero: Hero, kind: AdvancementKind, prefix: str = "") -> Hero:
    """Buy an advancement that isn't a Skill."""
    return edits.append(hero, f"{prefix}advancements", Advancement(kind=kind))


def buy_skill(hero: Hero, skill: Skill, prefix: str = "") -> Hero:
    """Buy the Basic grade of a Skill from the book, a pack or the player."""
    fields = {key: value for key, value in skill if key in Advancement.model_fields}
    step = Advancement(kind=AdvancementKind.SKILL, **fields)
    return edits.append(hero, f"{prefix}advancements", step)


def skill_of(step: Advancement) -> Skill:
    """The Skill that `step` bought, as a pack would hold it."""
    return Skill(**{key: value for key, value in step if key in Skill.model_fields})


def buy_advanced(hero: Hero, skill: KnownSkill, prefix: str = "") -> Hero:
    """Buy the Advanced grade of a Skill that is known."""
    step = Advancement(kind=AdvancementKind.ADVANCED_SKILL, name=skill.name, focus=skill.focus)
    return edits.append(hero, f"{prefix}advancements", step)


def add_gear(hero: Hero, gear: Gear) -> Hero:
    """Add gear at creation. It goes into the kit, if one was taken and has room."""
    fits = gear.pieces <= list_for(gear).room_in_kit(hero)
    if hero.kit and fits and gear.source is GearSource.BOUGHT:
        gear = edits.put(gear, "source", GearSource.KIT)
    return carry(hero, gear)


def carry(hero: Hero, gear: Gear) -> Hero:
    """Add gear to its list. New armor isn't put on over other armor."""
    if isinstance(gear, Armor) and hero.worn_armor:
        gear = edits.put(gear, "worn", False)
    return edits.append(hero, list_for(gear).key, gear)


def wear(hero: Hero, index: int | None) -> Hero:
    """Wear the armor at `index` and no other, or none at all."""
    armor = tuple(edits.put(row, "worn", i == index) for i, row in enumerate(hero.armor))
    return edits.put(hero, "armor", armor)


def take_kit(hero: Hero) -> Hero:
    """Take a kit, and fill it from the gear that was bought."""
    for gear_list in GEAR_LISTS:
        room = gear_list.room_in_kit(hero)
        fitting = rows_that_fit(gear_list.rows(hero), GearSource.BOUGHT, room)
        hero = set_source(hero, gear_list, fitting, GearSource.KIT)
    return edits.put(hero, "kit", True)


def give_up_kit(hero: Hero) -> Hero:
    """Give the kit up, and buy what was in it."""
    for gear_list in GEAR_LISTS:
        hero = set_source(hero, gear_list, rows_in_kit(gear_list.rows(hero)), GearSource.BOUGHT)
    return edits.put(hero, "kit", False)


def rows_in_kit(rows: Sequence[Gear]) -> set[int]:
    """The positions of the rows that are part of the kit."""
    return {index for index, row in enumerate(rows) if row.source is GearSource.KIT}


def rows_that_fit(rows: Sequence[Gear], source: GearSource, room: int) -> set[int]:
    """The positions of the first rows from `source` that together have at most `room` pieces."""
    fitting = set()
    for index, row in enumerate(rows):
        if row.source is source and 0 < row.pieces <= room:
            fitting.add(index)
            room -= row.pieces
    return fitting


def set_source(
    hero: Hero, gear_list: GearList, positions: Collection[int], source: GearSource
) -> Hero:
    """Change how the hero came by the rows at these positions of one list."""
    rows = list(gear_list.rows(hero))
    for index in positions:
        rows[index] = edits.put(rows[index], "source", source)
    return edits.put(hero, gear_list.key, tuple(rows))


def add_minion_or_relic(hero: Hero, row: Minion | Relic, skills: Iterable[KnownSkill]) -> Hero:
    """Add it, tied to one of the Minion/Relic `skills` that brings nothing yet, if there is one."""
    unused = [] if is_crafted(row) else unused_minion_skills(hero, skills)
    without_focus = next((skill for skill in unused if not skill.focus), None)
    has_skill = any(folded(skill.focus) == folded(row.name) for skill in unused)
    if not row.name.strip():
        row = edits.put(row, "name", next((skill.focus for skill in unused if skill.focus), ""))
    elif without_focus and not has_skill:
        hero = Renamer(f"{without_focus.field}.focus")(hero, row.name)
    return edits.append(hero, "minions" if isinstance(row, Minion) else "relics", row)


def unused_minion_skills(hero: Hero, skills: Iterable[KnownSkill]) -> list[KnownSkill]:
    """The Minion/Relic Skills among `skills` whose focus is the name of no follower or relic."""
    relics = [relic for relic in hero.relics if not relic.crafted]
    names = {folded(row.name) for row in (*hero.minions, *relics)}
    return [
        skill for skill in skills if skill.book is MINION_RELIC and folded(skill.focus) not in names
    ]
