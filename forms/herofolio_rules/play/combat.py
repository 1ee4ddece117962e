"""What an encounter needs to know of a game, which offers it as `COMBAT` in its `combat.py`.

Everyone in a fight has a *number*, such as Awareness or Initiative. A quick opponent is only a
name, health and that number, so the order is worked out from numbers and never from characters.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Generic

from herofolio_rules.documents.character import C
from herofolio_rules.documents.play_state import Logged
from herofolio_rules.evaluation.results import Evaluation, Value

# Rolls one die with that many sides.
Die = Callable[[int], int]
# What a moment of the fight does to a character.
Moment = Callable[[Any, Evaluation[Any], Die], Any]

_MOST_ROLL_OFFS = 20


@dataclass(frozen=True)
class Health:
    now: int
    most: int


@dataclass(frozen=True)
class Contender:
    """`score` is the place earned in the order, and `edge` the number that settles a tie."""

    score: int
    edge: int
    in_party: bool


@dataclass(frozen=True)
class Asked:
    """A roll that the GM asks of a character or an opponent."""

    who: Any
    value: Value
    # The positions, among its qualities, of those that the GM has ticked.
    ticked: Collection[int]
    conditions: Collection[str]


@dataclass(frozen=True)
class Rolling:
    """Rolling a value from within an encounter."""

    # The keys of the values that can be rolled, in groups.
    keys: tuple[tuple[str, ...], ...]
    # What may apply to somebody's roll: each one's name, and what it does.
    qualities: Callable[[Any], Sequence[tuple[str, str]]]
    # In words, a line for each Target.
    odds: Callable[[Asked], str]
    roll: Callable[[Asked, Die], Logged]


@dataclass(frozen=True, eq=False)
class Combat(Generic[C]):
    # "Endurance"
    health_label: str
    health: Callable[[C, Evaluation[Any]], Health]
    # Each takes an amount above 0, and changes `character.play` by the game's own rules.
    # A HerofolioError says why it can't be done.
    hurt: Callable[[C, Evaluation[Any], int], C]
    heal: Callable[[C, Evaluation[Any], int], C]
    # One sentence for the GM: "Highest Initiative first. Ties are settled by opposed Agility."
    order_rule: str
    # "Initiative". Empty where the game has no such number.
    number_label: str = ""
    number: Callable[[C, Evaluation[Any]], int] = lambda character, evaluation: 0
    # The score for a number, where it is rolled. Otherwise the number is the score.
    roll: Callable[[int, Die], int] | None = None
    # What a rolled score is called: "Hits".
    score_label: str = ""
    lowest_first: bool = False
    # A character's number for ties, such as Agility. A quick opponent uses its only number.
    edge: Callable[[C, Evaluation[Any]], int] = lambda character, evaluation: 0
    # Among the tied, the highest result goes first, and those who tie again roll again.
    # Without it, or if it can't part them, they stay in the order in which they are listed.
    tie: Callable[[Contender, Die], int] | None = None
    # One whole side acts and then the other, each in its own order. The GM says which starts.
    by_sides: bool = False
    # What the rules say of a character as things stand: ("Unconscious",).
    states: Callable[[C, Evaluation[Any]], tuple[str, ...]] = lambda character, evaluation: ()
    # Whether a character is out of the fight. Without it, that is at 0 health or below.
    is_down: Callable[[C, Evaluation[Any]], bool] | None = None
    # What a quick opponent is at 0 health.
    down_label: str = "Down"
    # The usual conditions, offered to the GM, who may type any other.
    conditions: tuple[str, ...] = ()
    # The keys of the one or two values that an attacker needs, shown beside each name.
    at_a_glance: tuple[str, ...] = ()
    # For a game whose characters keep track of the fight themselves. `placed` takes one who has
    # just got a place in the order, the round, and the score.
    placed: Callable[[C, int, int], C] | None = None
    each_round: Moment | None = None
    at_end: Moment | None = None
    rolling: Rolling | None = None

    def score(self, number: int, die: Die) -> int:
        return self.roll(number, die) if self.roll else number

    def order(
        self, contenders: Sequence[Contender], die: Die, *, party_first: bool = True
    ) -> list[int]:
        """The positions in `contenders`, from the first to act to the last."""
        everyone = range(len(contenders))
        if self.by_sides:
            return sorted(everyone, key=lambda i: contenders[i].in_party != party_first)

        def settled(results: dict[int, int], tries: int) -> list[int]:
            order: list[int] = []
            for _, group in groupby(sorted(results, key=lambda i: -results[i]), results.get):
                tied = list(group)
                if self.tie and len(tied) > 1 and tries:
                    tied = settled({i: self.tie(contenders[i], die) for i in tied}, tries - 1)
                order += tied
            return order

        sign = -1 if self.lowest_first else 1
        return settled({i: sign * contenders[i].score for i in everyone}, _MOST_ROLL_OFFS)
