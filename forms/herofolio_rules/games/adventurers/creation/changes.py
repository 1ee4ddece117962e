"""Edits that take more than one field. `path` is empty for the hero, or such as `minions.0.`."""

from collections.abc import Iterable

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.adventurers.book import KIT, AdvancementKind, Race
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.details import KnownSkill
from herofolio_rules.games.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Armor,
    Gear,
    Minion,
    RaceEntry,
    Relic,
    Skill,
    Source,
)
from herofolio_rules.games.adventurers.skills import MINION_RELIC


def choose_race(character: AdventurersCharacter, race: Race | RaceEntry) -> AdventurersCharacter:
    """One of the book's races, or a copy of a group's own. What was typed for that is kept."""
    if isinstance(race, RaceEntry):
        return edits.revised(character, race=Race.CUSTOM, custom_race=race)
    if race is Race.CUSTOM:
        return choose_race(character, character.custom_race or RaceEntry())
    return edits.put(character, "race", race)


def buy(
    character: AdventurersCharacter, kind: AdvancementKind, path: str = ""
) -> AdventurersCharacter:
    return edits.append(character, f"{path}advancements", Advancement(kind=kind))


def buy_skill(
    character: AdventurersCharacter, skill: Skill, path: str = ""
) -> AdventurersCharacter:
    """Buy the Basic grade of a Skill from the book, a pack or the player."""
    fields = {key: value for key, value in skill if key in Advancement.model_fields}
    step = Advancement(kind=AdvancementKind.SKILL, **fields)
    return edits.append(character, f"{path}advancements", step)


def skill_of(step: Advancement) -> Skill:
    """The Skill that `step` bought, as a pack would hold it."""
    return Skill(**{key: value for key, value in step if key in Skill.model_fields})


def buy_advanced(
    character: AdventurersCharacter, skill: KnownSkill, path: str = ""
) -> AdventurersCharacter:
    step = Advancement(kind=AdvancementKind.ADVANCED_SKILL, name=skill.name, focus=skill.focus)
    return edits.append(character, f"{path}advancements", step)


def add_gear(character: AdventurersCharacter, path: str, gear: Gear) -> AdventurersCharacter:
    """Add to `weapons`, `armor` or `items`: into the kit if it has room, and not over armor."""
    in_kit = sum(row.pieces for row in getattr(character, path) if row.source is Source.KIT)
    if character.kit and gear.source is Source.BOUGHT and in_kit + gear.pieces <= KIT[path][0]:
        gear = edits.put(gear, "source", Source.KIT)
    if isinstance(gear, Armor) and any(armor.worn for armor in character.armor):
        gear = edits.put(gear, "worn", False)
    return edits.append(character, path, gear)


def wear(character: AdventurersCharacter, index: int | None) -> AdventurersCharacter:
    """Wear the armor at `index` and no other, or none at all."""
    armor = tuple(edits.put(row, "worn", i == index) for i, row in enumerate(character.armor))
    return edits.put(character, "armor", armor)


def use_kit(character: AdventurersCharacter, kit: bool) -> AdventurersCharacter:
    """Take a kit and fill it from the gear bought, or give it up and buy what was in it."""
    lists = {}
    for path, (room, _, _) in KIT.items():
        rows = list(getattr(character, path))
        room -= sum(row.pieces for row in rows if row.source is Source.KIT)
        for index, row in enumerate(rows):
            if kit and row.source is Source.BOUGHT and 0 < row.pieces <= room:
                rows[index], room = edits.put(row, "source", Source.KIT), room - row.pieces
            elif not kit and row.source is Source.KIT:
                rows[index] = edits.put(row, "source", Source.BOUGHT)
        lists[path] = tuple(rows)
    return edits.revised(character, kit=kit, **lists)


def add_minion_or_relic(
    character: AdventurersCharacter, row: Minion | Relic, skills: Iterable[KnownSkill]
) -> AdventurersCharacter:
    """Add it, tied to one of the Minion/Relic `skills` that brings nothing yet, if there is one."""
    taken = {folded(other.name) for other in (*character.minions, *character.relics)}
    free = {
        folded(skill.focus): skill
        for skill in skills
        if skill.book is MINION_RELIC and folded(skill.focus) not in taken
    }
    if not row.name.strip():
        row = edits.put(row, "name", next((s.focus for s in free.values() if s.focus), ""))
    elif folded(row.name) not in free and "" in free:
        character = Renamer(f"{free[''].field}.focus")(character, row.name)
    return edits.append(character, "minions" if isinstance(row, Minion) else "relics", row)
