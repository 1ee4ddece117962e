"""Vitality and Action Points in play, and rest."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.play.amounts import remaining, require_at_least


def current_vitality(character: ArrgsCharacter, evaluation: Evaluation) -> int:
    """Return Total Vitality, less the damage taken and the actions paid for."""
    return remaining(evaluation["vitality"], character.play.vitality_spent)


def hurt(character: ArrgsCharacter, amount: int) -> ArrgsCharacter:
    """Take damage that armour has not stopped. By our ruling, Vitality stops at 0."""
    return _change_vitality(character, -require_at_least(0, amount), f"Takes {amount} damage")


def heal(character: ArrgsCharacter, amount: int) -> ArrgsCharacter:
    """Regain Vitality, up to its total."""
    return _change_vitality(character, require_at_least(0, amount), f"Regains {amount}")


def pay(character: ArrgsCharacter, amount: int) -> ArrgsCharacter:
    """Pay Vitality for an action, if there is enough."""
    has = current_vitality(character, evaluate(character))
    if require_at_least(0, amount) > has:
        raise HerofolioError(f"That takes {amount} Vitality, and you have {has} left.")
    return _change_vitality(character, -amount, f"Pays {amount} for an action")


def set_vitality(character: ArrgsCharacter, number: int) -> ArrgsCharacter:
    """Correct Current Vitality, without writing in the log."""
    spent = max(evaluate(character)["vitality"] - require_at_least(0, number), 0)
    return update_play(character, vitality_spent=spent)


def new_turn(character: ArrgsCharacter) -> ArrgsCharacter:
    """Start a turn. By our ruling, both kinds of Action Point come back."""
    return update_play(character, action_points_spent=0, additional_action_points_spent=0)


def rest(character: ArrgsCharacter) -> ArrgsCharacter:
    """Rest. By our ruling, that restores all Vitality, Action Points and spell slots."""
    rested = update_play(new_turn(character), vitality_spent=0, slots_used=(), last_skill=None)
    return add_to_log(
        rested, "Vitality, Action Points and spell slots are full again.", title="Rest"
    )


def _change_vitality(character: ArrgsCharacter, by: int, words: str) -> ArrgsCharacter:
    most = max(evaluate(character)["vitality"], 0)
    now = max(min(remaining(most, character.play.vitality_spent) + by, most), 0)
    changed = update_play(character, vitality_spent=most - now)
    return add_to_log(changed, f"{words}: {now} of {most}.", title="Vitality")
