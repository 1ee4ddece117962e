"""Healing by a typed amount, for a game whose book leaves the amount to the table."""

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Amount
from herofolio_rules.play.dice import Dice

HEALED = Amount("healed", "Amount healed", usual=1, least=1)


def _heal(setup: Setup, dice: Dice) -> Outcome:
    amount = setup.amount(HEALED)
    if health := setup.target.health:
        amount = min(amount, health.most - health.now)
    verdict = f"Heals {amount}"
    line = log_entry("", title="Heal", verdict=verdict, mark=Mark.GOOD)
    return Outcome(setup.with_target(setup.target.healed(amount)), (line,), verdict, Mark.GOOD)


def _obstacle(setup: Setup) -> str:
    health = setup.target.health
    return f"{setup.target.name} is unhurt." if health and health.now >= health.most else ""


PLAIN_HEALING = Action(
    "Heal",
    "first-aid",
    _heal,
    aim=Aim.ANYONE,
    obstacle=_obstacle,
    choices=lambda setup: (HEALED,),
    hint="The GM, or whatever does the healing, says how much.",
)
