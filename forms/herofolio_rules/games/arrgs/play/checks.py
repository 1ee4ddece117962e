"""A check of an ability or a Skill. Its formula isn't published, so the table judges it."""

from dataclasses import replace

from herofolio_rules.documents.play_edits import (
    add_to_log,
    entries_since,
    log_entry,
    update_play,
    with_entries,
)
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.book import DIE, Ability, Skill
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play import growth
from herofolio_rules.play.actions import Action, Aim, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import Alternative
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.rolls import Roll, Rolled
from herofolio_rules.text.wording import joined, numeral, signed

D20 = Roll(dice=(DIE,))
# This leaves room in a line of the log for the rest of what it says.
_LONGEST_EXPERTISE = 200


def roll_ability(character: ArrgsCharacter, ability: Ability, dice: Dice) -> ArrgsCharacter:
    """Roll the d20, and log it beside an ability's check modifier."""
    rolled = D20.throw(dice, "for the check")
    return add_to_log(
        update_play(character, last_skill=None),
        joined(" ", f"The d20 shows {rolled.natural}.", _armour_reminder(character)),
        rolled.shown,
        title=f"{ability.label} check",
        verdict=_modifier(evaluate(character), ability),
    )


def roll_skill(character: ArrgsCharacter, skill: Skill, dice: Dice) -> ArrgsCharacter:
    """Roll the d20, and log it beside a Skill's rank and check modifier."""
    line = skill_line(character, evaluate(character), skill, D20.throw(dice, "for the check"))
    return with_entries(update_play(character, last_skill=skill), (*character.play.log, line))


def skill_line(
    character: ArrgsCharacter, evaluation: Evaluation[Details], skill: Skill, rolled: Rolled
) -> LogEntry:
    """Tell of a d20 that was rolled for a Skill. Nothing is added up, and nothing is judged."""
    expertise = character.skills[skill].expertise.strip()[:_LONGEST_EXPERTISE]
    text = joined(
        " ",
        f"The d20 shows {rolled.natural}.",
        f"Expertise: {expertise}." if expertise else "",
        _armour_reminder(character),
    )
    verdict = rank_and_modifier(evaluation, skill)
    return log_entry(text, rolled.shown, title=f"{skill} check", verdict=verdict)


def rank_and_modifier(evaluation: Evaluation[Details], skill: Skill) -> str:
    """Such as "Rank 2 · Agility +5"."""
    row = evaluation.details.skills[skill]
    return f"Rank {numeral(row.rank)} · {row.ability.label}\u00a0{signed(row.check)}"


def with_failure(outcome: Outcome, skill: Skill) -> Outcome:
    """Count a failure in a Skill for whoever acted, since that is how its ranks are earned."""
    actor = outcome.after.actor
    if not isinstance(actor.character, ArrgsCharacter):
        return outcome
    failed = growth.record_failure(actor.character, skill)
    lines = (*outcome.lines, *entries_since(actor.character, failed))
    return replace(outcome, after=outcome.after.with_actor(actor.become(failed)), lines=lines)


def _modifier(evaluation: Evaluation[Details], ability: Ability) -> str:
    return f"Modifier {signed(evaluation[f'check:{ability}'])}"


def _armour_reminder(character: ArrgsCharacter) -> str:
    # Players write a penalty as 2 or as −2, and mean the same.
    penalty = sum(abs(armour.check_penalty) for armour in character.armour if not armour.stowed)
    return f"Armour's check penalty is {penalty}, where it applies." if penalty else ""


def _check(setup: Setup, dice: Dice) -> Outcome:
    hero = setup.actor.character
    if not isinstance(hero, ArrgsCharacter):
        raise HerofolioError(f"{setup.actor.name} has no abilities or Skills to roll.")
    if setup.using in list(Ability):
        return Outcome(setup, entries_since(hero, roll_ability(hero, Ability(setup.using), dice)))
    skill = Skill(setup.using)
    passed = Outcome(setup, entries_since(hero, roll_skill(hero, skill, dice)))
    hint = "Counts toward the Skill's next rank."
    failed = FollowUp("It failed", lambda _: with_failure(passed, skill), hint)
    return replace(passed, follow_ups=(failed,))


def _means(setup: Setup) -> list[Alternative]:
    if (evaluation := setup.actor.evaluation) is None:
        return []
    abilities = [Alternative(each, each.label, _modifier(evaluation, each)) for each in Ability]
    skills = [
        Alternative(each, each, rank_and_modifier(evaluation, each)) for each in sorted(Skill)
    ]
    return abilities + skills


CHECK = Action(
    "Check",
    "hexagon",
    _check,
    aim=Aim.NOBODY,
    offered=lambda actor: actor.sheet is not None,
    means=_means,
    hint="The formula for a check isn't published, so your table adds up and judges it.",
)
