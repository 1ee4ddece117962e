"""The rolls for using a Power and for resisting one."""

from collections.abc import Iterator

from herofolio_rules import limits
from herofolio_rules.documents.edits import revised
from herofolio_rules.games.adventurers import spheres
from herofolio_rules.games.adventurers.book import POWER_WEAPONS
from herofolio_rules.games.adventurers.details import HeroEvaluation, KnownSkill, PowerLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import fight_rolls
from herofolio_rules.games.adventurers.play.dice import FUMBLE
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
from herofolio_rules.games.adventurers.skills import WEAPONCRAFT
from herofolio_rules.text.wording import joined

# The highest natural roll that brings Strain at the Basic grade. At Advanced only a fumble does.
_BASIC_STRAIN_TO = 4
_RESISTING_AN_ILLUSION = -2

_LIMITATION = Circumstance(
    "limitation", "Limitation", advantage=True, hint="It gives advantage.", usual=True
)
_POWER_WEAPON = Circumstance("power_weapon", "Power Weapon", modifier=1, usual=True)
_DURATIONS = (
    Circumstance("day", "For a day", modifier=-2, group=CircumstanceGroup.DURATION),
    Circumstance("week", "For a week", modifier=-4, group=CircumstanceGroup.DURATION),
    Circumstance(
        "permanent",
        "Permanent",
        modifier=-6,
        hint="It costs 1 Heroism for good.",
        group=CircumstanceGroup.DURATION,
        makes_permanent=True,
    ),
)
_CREATURES = (
    Circumstance(
        "strong_creature",
        "A strong creature",
        modifier=-2,
        hint="6 Stat points and 2 Skills.",
        group=CircumstanceGroup.CREATURE,
    ),
    Circumstance(
        "mighty_creature",
        "A mighty creature",
        modifier=-4,
        hint="9 Stat points and 3 Skills.",
        group=CircumstanceGroup.CREATURE,
    ),
)
_TWICE_AS_STRONG = Circumstance(
    "twice_as_strong", "Twice as strong", modifier=-2, hint="+2 or −2, in place of 1."
)
_HEALING_MYSELF = Circumstance("healing_myself", "Healing myself", modifier=-2, heals_self=True)


def power_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """A roll for each of the hero's Spheres."""
    for line in evaluation.details.powers:
        summary = line.sphere.summary if line.sphere else ""
        limitation = f"Limitation: {line.skill.limitation}" if line.skill.limitation else ""
        yield Rollable(
            line.roll_key,
            _base_roll(evaluation, line),
            (value_term(evaluation, line.roll_key, "Power roll"),),
            joined(" ", summary, limitation),
            tuple(_circumstances(hero, evaluation, line)),
            opposed_by=Opposition.DEFENSE if line.sphere is spheres.DAMAGE else Opposition.MIND,
            foe_modifier=_RESISTING_AN_ILLUSION if line.sphere is spheres.ILLUSION else 0,
        )


def resisting_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """The one roll with which any hero resists a foe's Power."""
    yield Rollable(
        "resist_powers",
        PreparedRoll(title="Resist a Power", foe=USUAL_FOE),
        (value_term(evaluation, "resist_powers"),),
        opposed_by=Opposition.POWER,
    )


def _base_roll(evaluation: HeroEvaluation, line: PowerLine) -> PreparedRoll:
    sphere, title = line.sphere, short_title(f"{line.skill.focus} Power")
    if sphere is spheres.DAMAGE:
        base = fight_rolls.base_attack(title, _power_weaponcraft(evaluation))
    elif sphere is spheres.HEALING:
        heals = max(0, min(evaluation["healing_endurance"], limits.NUMBER))
        base = PreparedRoll(title=title, kind=RollKind.HEALING, heals=heals)
    # Empower is mostly used on friends, who don't resist.
    elif sphere and sphere.resisted and sphere is not spheres.EMPOWER:
        base = PreparedRoll(title=title, foe=USUAL_FOE)
    else:
        base = PreparedRoll(title=title)
    return revised(base, strain_to=FUMBLE if line.skill.advanced else _BASIC_STRAIN_TO)


def _circumstances(
    hero: Hero, evaluation: HeroEvaluation, line: PowerLine
) -> Iterator[Circumstance]:
    if line.skill.limitation:
        yield _LIMITATION
    match line.sphere:
        case spheres.DAMAGE:
            if any(weapon.is_power_weapon for weapon in hero.weapons):
                yield _POWER_WEAPON
            yield from fight_rolls.attack_weaponcraft(hero, _power_weaponcraft(evaluation))
            yield from fight_rolls.beyond_range(evaluation["damage_range"])
            yield from fight_rolls.attack_circumstances(evaluation.details.development)
        case spheres.EMPOWER:
            yield _TWICE_AS_STRONG
        case spheres.HEALING:
            yield _HEALING_MYSELF
        case spheres.ILLUSION | spheres.SUMMONING:
            yield from _CREATURES
    if line.sphere is None or line.sphere.lasts_a_scene:
        yield from _DURATIONS


def _power_weaponcraft(evaluation: HeroEvaluation) -> KnownSkill | None:
    return evaluation.details.development.skill(WEAPONCRAFT, POWER_WEAPONS)
