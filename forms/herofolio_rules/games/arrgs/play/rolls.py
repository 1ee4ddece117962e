"""Rolling checks and an attack's damage."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs.book import DIE, Ability, Skill
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Attack
from herofolio_rules.games.arrgs.play.criticals import crit_faces, crit_multiplier
from herofolio_rules.play.damage import read_damage, roll_damage
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral, signed

# These leave room in a line of the log for the rest of what it says.
_LONGEST_NAME, _LONGEST_EXPERTISE = 100, 200


def roll_ability(character: ArrgsCharacter, ability: Ability, dice: Dice) -> ArrgsCharacter:
    """Roll the d20, and log it beside an ability's check modifier."""
    face, modifier = dice.one(DIE, "for the check"), evaluate(character)[f"check:{ability}"]
    return add_to_log(
        update_play(character, last_skill=None),
        f"The d20 shows {face}.{_armour_reminder(character)}",
        [RolledDie(face, DIE)],
        title=f"{ability.label} check",
        verdict=f"Modifier {signed(modifier)}",
    )


def roll_skill(
    character: ArrgsCharacter, skill: Skill, dice: Dice, attack: Attack | None = None
) -> ArrgsCharacter:
    """Roll the d20, and log it beside a Skill's rank and check modifier.

    The formula for a check isn't published, so nothing is added up and nothing is judged.
    """
    face, row = dice.one(DIE, "for the check"), evaluate(character).details.skills[skill]
    critical = attack is not None and face in crit_faces(attack.crit_range)
    expertise = character.skills[skill].expertise.strip()
    text = f"The d20 shows {face}"
    text += ", which is in the crit range." if critical else "."
    if expertise:
        text += f" Expertise: {expertise[:_LONGEST_EXPERTISE]}."
    return add_to_log(
        update_play(character, last_skill=skill),
        text + _armour_reminder(character),
        [RolledDie(face, DIE, Mark.GOOD if critical else Mark.PLAIN)],
        title=f"{_attack_name(attack)}, with {skill}" if attack else f"{skill} check",
        verdict=f"Rank {numeral(row.rank)} · {row.ability.label}\u00a0{signed(row.check)}",
    )


def guess_skill(attack: Attack) -> Skill:
    """Guess an attack's Weaponry Skill from what the player wrote. The player can change it."""
    thrown = "throw" in attack.properties.casefold()
    return Skill.MISSILE if attack.range_increment.strip() and not thrown else Skill.MELEE


def roll_attack_damage(
    character: ArrgsCharacter, attack: Attack, dice: Dice, *, critical: bool = False
) -> ArrgsCharacter:
    """Roll an attack's damage and log it. By our ruling, a critical multiplies all of it."""
    if not (parts := read_damage(attack.damage)):
        raise HerofolioError("To roll damage here, write it as dice, such as 1d6 or 2d8+1.")
    times = crit_multiplier(attack.crit_damage) if critical else 1
    if times is None:
        raise HerofolioError("To roll a critical here, write its crit damage like ×2.")
    written = attack.damage.strip()
    shown, rolled = roll_damage(parts, dice)
    return add_to_log(
        update_play(character, last_skill=None),
        f"{written}, ×{times} for a critical." if critical else f"{written}.",
        shown,
        title=f"{_attack_name(attack)} damage",
        verdict=f"{int(rolled) * times} {attack.damage_type.strip() or 'damage'}",
    )


def _attack_name(attack: Attack) -> str:
    return attack.name.strip()[:_LONGEST_NAME] or "Attack"


def _armour_reminder(character: ArrgsCharacter) -> str:
    # Players write a penalty as 2 or as −2, and mean the same.
    penalty = sum(abs(armour.check_penalty) for armour in character.armour)
    return f" Armour's check penalty is {penalty}, where it applies." if penalty else ""
