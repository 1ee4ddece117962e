"""What a game file's rolls ask on a pocket sheet, which has a roll ready for every answer."""

from collections.abc import Callable, Sequence
from itertools import product

from herofolio_rules.play.choices import ActionChoice, Amount, Answers, Pick, Tick
from herofolio_rules.play.main_rolls import MainRoll, question
from herofolio_rules.play.rolls import Roll
from herofolio_rules.text.wording import numeral

# A number is offered this far on either side of its usual answer.
_REACH = 10
# The ways to answer: for one roll, and for all of a character's rolls together.
_MOST_WAYS, _MOST_IN_ALL = 100, 1500

_Answer = bool | int | str


class Asking:
    """Makes one character's main rolls. Once they are too many, the rest ask nothing."""

    def __init__(self) -> None:
        self._room = _MOST_IN_ALL

    def main_roll(
        self, label: str, choices: Sequence[ActionChoice], roll: Callable[[Answers], Roll]
    ) -> MainRoll:
        """What isn't asked has its usual answer, which the label names if it is a `Pick`."""
        usual, ways = roll({}), 1
        asked: dict[ActionChoice, dict[_Answer, str]] = {}
        for choice in choices:
            answers = _answers(choice)
            if not answers or _is_only_added(choice, roll):
                continue
            if ways * len(answers) <= min(_MOST_WAYS, self._room):
                asked[choice], ways = answers, ways * len(answers)
            elif isinstance(choice, Pick):
                label += f" with {choice.alternatives[0].label}"
        self._room -= ways
        keys = [choice.key for choice in asked]
        rolls = [roll(dict(zip(keys, way, strict=True))) for way in product(*asked.values())]
        asks = [
            question(it.label, asked[it].values(), asked[it].get(_usual(it), "")) for it in asked
        ]
        depends_on_a_pick = any(isinstance(choice, Pick) for choice in asked)
        shown = "" if depends_on_a_pick else usual.notation
        return MainRoll(label, shown, rolls, asks, takes_ticks=False)


def _usual(choice: ActionChoice) -> _Answer:
    return choice.within_limits(choice.usual) if isinstance(choice, Amount) else choice.usual


def _answers(choice: ActionChoice) -> dict[_Answer, str]:
    """Each answer, with its words."""
    match choice:
        case Tick():
            return {False: "No", True: "Yes"}
        case Pick():
            return {each.key: each.label for each in choice.alternatives}
        case Amount():
            near = range(choice.usual - _REACH, choice.usual + _REACH + 1)
            return {number: numeral(number) for number in map(choice.within_limits, near)}


def _is_only_added(choice: ActionChoice, roll: Callable[[Answers], Roll]) -> bool:
    """Whether it is what the page's own modifier is: more dice for a pool, or else a bonus."""
    if not isinstance(choice, Amount) or choice.usual:
        return False
    usual, raised = roll({}), roll({choice.key: 1})
    if usual.counts:
        return len(raised.dice) == len(usual.dice) + 1
    return raised.bonus == usual.bonus + 1
