"""What the rules say of an encounter. It has no numbers or problems of its own."""

from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.text.wording import counted


def _evaluate(encounter: Encounter) -> Evaluation[None]:
    return Evaluation(values={}, budgets={}, problems=(), details=None)


def _tagline(encounter: Encounter) -> str:
    party = sum(each.side is Side.PARTY for each in encounter.combatants)
    opponents = counted(len(encounter.combatants) - party, "opponent")
    sides = f"{party} against {opponents}" if party else opponents
    return f"Round {encounter.round}: {sides}" if encounter.fighting else sides


ENCOUNTER_RULES = Rules(Encounter, _evaluate, tagline=_tagline)
