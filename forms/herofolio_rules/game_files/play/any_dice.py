"""Rolling any dice, for whatever a game file has no roll for."""

from herofolio_rules.game_files.description import DIE_SIZES
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Alternative, Amount
from herofolio_rules.play.dice import MOST_DICE, Dice
from herofolio_rules.play.rolls import Roll

_SIZES = {f"d{sides}": sides for sides in (*DIE_SIZES, 100)}
_COUNT = Amount("count", "How many", usual=1, least=1, most=MOST_DICE)
_BONUS = Amount("bonus", "Add", least=None)


def _roll(setup: Setup, die: str) -> Roll:
    return Roll(dice=(_SIZES.get(die, 6),) * setup.amount(_COUNT), bonus=setup.amount(_BONUS))


def _resolve(setup: Setup, dice: Dice) -> Outcome:
    roll = _roll(setup, setup.using)
    rolled = roll.throw(dice)
    return Outcome(setup, (rolled.entry(roll.notation),), rolled.verdict, rolled.mark)


ANY_DICE = Action(
    "Any dice",
    "dice-five",
    _resolve,
    aim=Aim.NOBODY,
    offered=lambda actor: True,
    means=lambda setup: [Alternative(die, _roll(setup, die).notation) for die in _SIZES],
    choices=lambda setup: (_COUNT, _BONUS),
    source="any",
)
