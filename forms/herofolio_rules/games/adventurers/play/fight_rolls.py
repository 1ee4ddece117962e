"""The rolls of a fight, Attack and Defense, with whatever may change each."""

from collections.abc import Iterator

from herofolio_rules.documents.edits import revised
from herofolio_rules.games.adventurers import skills
from herofolio_rules.games.adventurers.book import PROTECTION_ARMOR_ROLL, UNARMED
from herofolio_rules.games.adventurers.details import (
    ArmorLine,
    Development,
    HeroEvaluation,
    KnownSkill,
)
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.dice import CRITICAL, EASIER_CRITICAL
from herofolio_rules.games.adventurers.play.rollable import (
    USUAL_FOE,
    Circumstance,
    CircumstanceGroup,
    Opposition,
    Rollable,
    short_title,
    value_term,
)
from herofolio_rules.games.adventurers.play_state import PreparedRoll, RollKind
from herofolio_rules.text.wording import tidy

_LONGEST_VEHICLE = 24
_WEAPONCRAFT = Circumstance(
    "weaponcraft",
    "Weaponcraft",
    advantage=True,
    hint="It needs the weapon in your hand.",
    usual=True,
)
_UNAWARE_FOE = Circumstance(
    "unaware_foe",
    "Foe is unaware",
    modifier=2,
    hint="Advanced Stealth doubles damage.",
    doubles_damage=True,
)
_ANIMAL = Circumstance("animal", "Against an animal", advantage=True, hint="Advanced Survival.")


def attack_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """An Attack with each weapon, and last an unarmed one."""
    development = evaluation.details.development
    hands, from_skills = _two_weapons(development), attack_circumstances(development)
    for line in evaluation.details.weapons:
        weapon, craft = line.weapon, line.weaponcraft
        yield Rollable(
            line.attack_key,
            base_attack(tidy(weapon.name) or "Unnamed weapon", craft),
            (value_term(evaluation, line.attack_key, "Attack"),),
            weapon.keywords,
            (*attack_weaponcraft(hero, craft), *beyond_range(weapon.range), *hands, *from_skills),
            opposed_by=Opposition.DEFENSE,
            weapon=line,
        )
    craft = development.skill(skills.WEAPONCRAFT, UNARMED)
    yield Rollable(
        "unarmed",
        base_attack("Unarmed", craft),
        (value_term(evaluation, "strength"),),
        circumstances=(*attack_weaponcraft(hero, craft), *from_skills),
        opposed_by=Opposition.DEFENSE,
    )


def defense_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """The usual Defense, and the one that the Protection Sphere gives."""
    details, development = evaluation.details, evaluation.details.development
    circumstances = (*_defense_weaponcraft(hero, evaluation), *_fight_circumstances(development))
    base = PreparedRoll(
        title="Defense",
        kind=RollKind.DEFENSE,
        foe=USUAL_FOE,
        critical_from=EASIER_CRITICAL if development.has_advanced(skills.ATHLETICS) else CRITICAL,
    )
    worn = next((line for line in details.armor if line.worn), None)
    yield Rollable(
        "defense",
        _in_armor(base, worn) if worn else base,
        (value_term(evaluation, "defense"),),
        circumstances=circumstances,
        opposed_by=Opposition.ATTACK,
    )
    if protection := details.alternatives.get("defense"):
        protected = revised(
            base,
            title="Protected Defense",
            armor_roll=PROTECTION_ARMOR_ROLL,
            armor_bonus=1 if worn and worn.armor.is_mage_armor else 0,
        )
        yield Rollable(
            protection.key,
            protected,
            (value_term(evaluation, protection.key),),
            "While your Protection lasts.",
            circumstances,
            opposed_by=Opposition.ATTACK,
        )


def base_attack(title: str, craft: KnownSkill | None) -> PreparedRoll:
    """An Attack before any circumstance. `craft` is the hero's Weaponcraft for it, if any."""
    return PreparedRoll(
        title=short_title(title),
        kind=RollKind.ATTACK,
        foe=USUAL_FOE,
        critical_from=EASIER_CRITICAL if craft and craft.advanced else CRITICAL,
    )


def attack_weaponcraft(hero: Hero, craft: KnownSkill | None) -> list[Circumstance]:
    """Weaponcraft's advantage in an Attack, unless the Basic Skill's goes to Defense this turn."""
    if craft and (craft.advanced or not hero.play.guarding):
        return [_WEAPONCRAFT]
    return []


def beyond_range(yards: int) -> list[Circumstance]:
    """The penalty for a long shot, for an Attack that has a range."""
    if yards <= 0:
        return []
    hint = f"Nothing reaches past {2 * yards} yards."
    return [Circumstance("beyond_range", "Beyond range", modifier=-2, hint=hint)]


def attack_circumstances(development: Development) -> list[Circumstance]:
    """What the hero's Advanced Skills can add to any Attack."""
    found = _fight_circumstances(development)
    return [_UNAWARE_FOE, *found] if development.has_advanced(skills.STEALTH) else found


def _fight_circumstances(development: Development) -> list[Circumstance]:
    """What the hero's Advanced Skills can add to both Attack and Defense."""
    found = [_ANIMAL] if development.has_advanced(skills.SURVIVAL) else []
    for skill in development.skills:
        if skill.book is skills.MOBILITY and skill.advanced:
            vehicle = Circumstance(
                f"vehicle:{skill.focus}",
                f"With {skill.focus[:_LONGEST_VEHICLE] or 'a vehicle'}",
                modifier=1,
                hint=skill.advanced_effect,
                group=CircumstanceGroup.VEHICLE,
                armor_bonus=1,
            )
            found.append(vehicle)
    return found


def _two_weapons(development: Development) -> list[Circumstance]:
    if development.has_advanced(skills.AMBIDEXTERITY):
        first, second = 0, 0
    elif development.has(skills.AMBIDEXTERITY):
        first, second = 0, -2
    else:
        first, second = -1, -3
    return [
        Circumstance("first_weapon", "First of two weapons", first, group=CircumstanceGroup.HAND),
        Circumstance("second_weapon", "Second weapon", second, group=CircumstanceGroup.HAND),
    ]


def _defense_weaponcraft(hero: Hero, evaluation: HeroEvaluation) -> list[Circumstance]:
    """Weaponcraft's advantage in Defense, with any weapon that the hero has or with none."""
    crafts = [line.weaponcraft for line in evaluation.details.weapons]
    crafts.append(evaluation.details.development.skill(skills.WEAPONCRAFT, UNARMED))
    if any(craft.advanced or hero.play.guarding for craft in crafts if craft):
        return [_WEAPONCRAFT]
    return []


def _in_armor(defense: PreparedRoll, worn: ArmorLine) -> PreparedRoll:
    craft = worn.armorcraft
    return revised(
        defense,
        armor_roll=tidy(worn.armor.armor_roll) or "as the GM says",
        armor_bonus=1 if craft else 0,
        armor_extra=1 if craft and craft.advanced else 0,
    )
