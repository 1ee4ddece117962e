"""Paying the Action Points and Vitality that the player has entered for an attack or a spell."""

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.model import Action, ArrgsCharacter
from herofolio_rules.games.arrgs.play.pools import current_vitality
from herofolio_rules.play.amounts import remaining
from herofolio_rules.text.wording import counted


def points_left(character: ArrgsCharacter, evaluation: Evaluation, *, swift: bool) -> int:
    """Return the Action Points left, or for a Swift or Immediate action the Additional ones."""
    play = character.play
    if swift:
        return remaining(
            evaluation["additional_action_points"], play.additional_action_points_spent
        )
    return remaining(evaluation["action_points"], play.action_points_spent)


def points_in_words(character: ArrgsCharacter, evaluation: Evaluation) -> str:
    """Such as "Action Points 3 + 4", where the second number is the Additional ones."""
    points = points_left(character, evaluation, swift=False)
    return f"Action Points {points} + {points_left(character, evaluation, swift=True)}"


def shortfall(character: ArrgsCharacter, evaluation: Evaluation, action: Action) -> str:
    """Say why the character can't pay for `action`, or give "" if they can."""
    points = points_left(character, evaluation, swift=action.swift)
    if action.action_points > points:
        kind = "Additional Action Point" if action.swift else "Action Point"
        return f"That takes {counted(action.action_points, kind)}, with {points} left this turn."
    if action.vitality_cost > (vitality := current_vitality(character, evaluation)):
        return f"That takes {action.vitality_cost} Vitality, with {vitality} left."
    return ""


def pay_for(character: ArrgsCharacter, evaluation: Evaluation, action: Action) -> ArrgsCharacter:
    """Spend what `action` costs, or refuse if too little is left."""
    if reason := shortfall(character, evaluation, action):
        raise HerofolioError(reason)
    kind = "additional_action_points_spent" if action.swift else "action_points_spent"
    costs = {kind: action.action_points, "vitality_spent": action.vitality_cost}
    play = character.play
    spent = {key: max(getattr(play, key), 0) + cost for key, cost in costs.items() if cost > 0}
    return update_play(character, **spent)
