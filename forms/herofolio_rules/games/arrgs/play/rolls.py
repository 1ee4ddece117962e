"""The d20 with what stands beside it, an attack's damage, and learning by failure."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_state import Die, Mark, chronicled, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs.book import DIE, Ability, Role, Skill
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.creation.roles import next_step
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Attack
from herofolio_rules.games.arrgs.play.dice import crit_faces, crit_times, damage
from herofolio_rules.games.arrgs.play.gains import gains
from herofolio_rules.play.damage import roll_parts
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral, quoted, signed


def roll_ability(character: ArrgsCharacter, ability: Ability, dice: Dice) -> ArrgsCharacter:
    face, modifier = dice.one(DIE, "for the check"), evaluate(character)[f"check:{ability}"]
    return logged(
        played(character, last_skill=None),
        f"The d20 shows {face}.{_penalty(character)}",
        [Die(face, DIE)],
        title=f"{ability.label} check",
        verdict=f"Modifier {signed(modifier)}",
    )


def roll_skill(
    character: ArrgsCharacter, skill: Skill, dice: Dice, attack: Attack | None = None
) -> ArrgsCharacter:
    """The book's formula isn't published, so nothing is added up and nothing is judged."""
    face, row = dice.one(DIE, "for the check"), evaluate(character).details.skills[skill]
    critical = attack is not None and face in crit_faces(attack.crit_range)
    expertise = character.skills[skill].expertise.strip()
    text = f"The d20 shows {face}" + (", which is in the crit range." if critical else ".")
    text += f" Expertise: {expertise[:200]}." if expertise else ""
    return logged(
        played(character, last_skill=skill),
        text + _penalty(character),
        [Die(face, DIE, Mark.GOOD if critical else Mark.PLAIN)],
        title=f"{_name(attack)}, with {skill}" if attack else f"{skill} check",
        verdict=f"Rank {numeral(row.rank)} · {row.ability.label}\u00a0{signed(row.check)}",
    )


def skill_for(attack: Attack) -> Skill:
    """A first guess, which the player can change."""
    thrown = "throw" in attack.properties.casefold()
    return Skill.MISSILE if attack.range_increment.strip() and not thrown else Skill.MELEE


def roll_damage(
    character: ArrgsCharacter, attack: Attack, dice: Dice, *, critical: bool = False
) -> ArrgsCharacter:
    """Ruling: a critical multiplies all of it."""
    if not (parts := damage(attack.damage)):
        raise HerofolioError("To roll damage here, write it as dice, such as 1d6 or 2d8+1.")
    if (times := crit_times(attack.crit_damage) if critical else 1) is None:
        raise HerofolioError("To roll a critical here, write its crit damage like ×2.")
    shown, rolled = roll_parts(parts, dice)
    return logged(
        played(character, last_skill=None),
        f"{attack.damage.strip()}{f', ×{times} for a critical' if critical else ''}.",
        shown,
        title=f"{_name(attack)} damage",
        verdict=f"{int(rolled) * times} {attack.damage_type.strip() or 'damage'}",
    )


def fail(character: ArrgsCharacter, skill: Skill) -> ArrgsCharacter:
    count = max(character.skills[skill].failures, 0) + 1
    failed = played(edits.put(character, f"skills.{skill}.failures", count), last_skill=None)
    row = evaluate(failed).details.skills[skill]
    verdict, mark = ("A new rank is earned", Mark.GOOD) if row.earned else ("", Mark.PLAIN)
    return logged(failed, f"{row.progress}.", title=f"{skill} failed", verdict=verdict, mark=mark)


def improve(character: ArrgsCharacter, skill: Skill, role: Role | None) -> ArrgsCharacter:
    """Take the rank that failures have earned."""
    row = evaluate(character).details.skills[skill]
    if not row.earned:
        raise HerofolioError(f"{skill} has only {row.progress} for its next rank.")
    if role is not None and role not in row.roles:
        raise HerofolioError(f"{skill} isn't a Skill of {quoted(character.title_of(role))}.")
    step = next_step(character, skill, role)
    improved = changes.improve(character, skill, role)
    return logged(
        chronicled(improved, gains(character), gains(improved)),
        f"{character.title_of(role)}. {step.outcome}." if role else f"{step.outcome}.",
        title=f"{skill} improves",
        verdict=f"Rank {numeral(row.rank + 1)}",
        mark=Mark.GOOD,
    )


def _name(attack: Attack) -> str:
    return attack.name.strip()[:100] or "Attack"


def _penalty(character: ArrgsCharacter) -> str:
    # Players write a penalty as 2 or as −2, and mean the same.
    penalty = sum(abs(armour.check_penalty) for armour in character.armour)
    return f" Armour's check penalty is {penalty}, where it applies." if penalty else ""
