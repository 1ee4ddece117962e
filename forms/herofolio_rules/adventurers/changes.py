"""Edits that take more than one field. `path` is empty for the hero, or such as `minions.0.`."""

from herofolio_rules import edits
from herofolio_rules.adventurers.book import KIT, AdvancementKind, Race
from herofolio_rules.adventurers.details import KnownSkill
from herofolio_rules.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Armor,
    Gear,
    RaceEntry,
    Skill,
    Source,
)
from herofolio_rules.adventurers.skills import MINION_RELIC, identity

_SKILL_KINDS = (AdvancementKind.SKILL, AdvancementKind.ADVANCED_SKILL)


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


def rename_minion_or_relic(
    character: AdventurersCharacter, field: str, name: str
) -> AdventurersCharacter:
    """Rename the row at `field`, such as `relics.0`, with the focus of the Skill that brings it.

    Call it with the finished name: half of one could be another row's, and take its Skill along.
    """
    old = identity(MINION_RELIC.name, edits.get(character, field).name)
    skills = tuple(
        edits.put(row, "focus", name) if identity(row.name, row.focus) == old else row
        for row in character.skills
    )
    advancements = tuple(
        edits.put(row, "focus", name)
        if row.kind in _SKILL_KINDS and identity(row.name, row.focus) == old
        else row
        for row in character.advancements
    )
    renamed = edits.put(character, f"{field}.name", name)
    return edits.revised(renamed, skills=skills, advancements=advancements)
