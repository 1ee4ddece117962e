"""Edits that are more than typing in one field. Each returns a new character."""

from itertools import count
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.row_keys import keep_house_rules_with_rows
from herofolio_rules.games.arrgs.book import DIE, Role, Skill, Source
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Improvement, Option, SpellSlots


def roll_d20(character: ArrgsCharacter, random: Random) -> ArrgsCharacter:
    return edits.put(character, "roll", random.randint(1, DIE))


def share_out(character: ArrgsCharacter, points: int) -> ArrgsCharacter:
    """Give each of these ability points to whichever score is lowest."""
    scores = dict(character.abilities)
    for _ in range(points):
        scores[min(scores, key=scores.__getitem__)] += 1
    return edits.put(character, "abilities", scores)


def take_back(character: ArrgsCharacter, points: int) -> ArrgsCharacter:
    """Take each of these ability points from whichever score is highest."""
    scores = dict(character.abilities)
    for _ in range(points):
        scores[max(scores, key=scores.__getitem__)] -= 1
    return edits.put(character, "abilities", scores)


def improve(character: ArrgsCharacter, skill: Skill, role: Role | None) -> ArrgsCharacter:
    """Gain a rank in `skill`, credited to `role`, and start its count of failures again.

    An Expert with Skills still to choose takes this as one of them.
    """
    is_new_to_expert = role is Role.EXPERT and skill not in character.expert_skills
    if is_new_to_expert and role in character.roles_open_to(skill):
        character = edits.append(character, "expert_skills", skill)
    improved = edits.append(character, "improvements", Improvement(skill=skill, role=role))
    return edits.put(improved, f"skills.{skill}.failures", 0)


def take_option(character: ArrgsCharacter, option: Option, source: Source) -> ArrgsCharacter:
    """Add an Option, noting where the character got it."""
    return edits.append(character, "options", edits.put(option, "source", source))


def add_spell_level(character: ArrgsCharacter) -> ArrgsCharacter:
    """Add one spell slot, of the lowest level from 1 up that has no row yet."""
    taken = {row.level for row in character.spell_slots}
    level = next(level for level in count(1) if level not in taken)
    return edits.append(character, "spell_slots", SpellSlots(level=level, slots=1))


def rename_attack(character: ArrgsCharacter, index: int, name: str) -> ArrgsCharacter:
    """Rename an attack. A house rule on its Threat Range stays with it."""
    renamed = edits.put(character, f"attacks.{index}.name", name)
    return keep_house_rules_with_rows(character, renamed, "attacks", "threat_range")
