"""What an encounter needs to know of a game, which says it in a `Combat`.

Everyone in a fight has a *number*, such as Awareness or Initiative. A quick opponent is only a
name, health and that number, so the order is worked out from numbers and never from characters.
"""

from collections.abc import Callable, Sequence
from dataclasses import field
from itertools import groupby
from typing import Any, Generic

from typing_extensions import TypeVar

from herofolio_rules.documents.character import C, Character
from herofolio_rules.evaluation.results import Evaluation, Value
from herofolio_rules.play.actions import Action
from herofolio_rules.play.choices import Amount
from herofolio_rules.play.dice import Dice, DiceOf
from herofolio_rules.play.fighters import Fighter, FighterSheet, Health
from herofolio_rules.play.main_rolls import MainRolls
from herofolio_rules.records import record, unique
from herofolio_rules.text.wording import tidy

# A game's details.
D = TypeVar("D", default=object)
# What the start of a round or a turn, or the end of the fight, does to a character.
FightEvent = Callable[[C, Evaluation[D], Dice], C]

_MOST_ROLL_OFFS = 20
_LONGEST_NAME = 60


@record
class Companion(Generic[C]):
    """A follower or a summoned creature, which is kept in its hero's file and fights as anyone."""

    # Tells it from the hero's others, and is stored in an encounter: `kind:name`.
    key: str
    # It, as a character of the game: with its name, its figures and its present wounds.
    character: C
    # Its evaluation, if the game has that at hand. A hero may have a dozen companions.
    evaluation: Evaluation[Any] | None = field(default=None, compare=False)
    # One of many alike. They join an encounter when the GM asks, and not with their hero.
    is_one_of_a_band: bool = False


def companion_kind(key: str) -> str:
    """The part of a companion's key that stays when it is renamed. A namesake has `#2` after it."""
    return key.partition(":")[0].partition("#")[0]


@record
class CombatFigure:
    """Something that the GM can look up of a combatant: a value, or a weapon and its damage."""

    label: str
    shown: str
    explanation: str = ""

    @classmethod
    def of(cls, value: Value) -> "CombatFigure":
        return cls(value.label, value.shown, value.explanation)


def main_figures(character: Character, evaluation: Evaluation[Any]) -> list[CombatFigure]:
    """Every value that isn't a minor one."""
    return [
        CombatFigure.of(each)
        for each in evaluation.values.values()
        if each.in_use and not each.minor
    ]


@record
class Contender:
    """`score` is the place earned in the order, and `tie_breaker` settles a tie."""

    score: int
    tie_breaker: int
    in_party: bool
    name: str = ""


@unique
class GameCondition:
    """A condition that the game knows, such as Prone. The GM may also type any other."""

    name: str


@unique
class Combat(Generic[C, D]):
    """A game's rules for a fight. `C` is its character, and `D` its details."""

    # "Endurance"
    health_label: str
    health: Callable[[C, Evaluation[D]], Health]
    # Each takes an amount above 0, and changes `character.play` by the game's own rules.
    # A HerofolioError says why it can't be done.
    hurt: Callable[[C, Evaluation[D], int], C]
    heal: Callable[[C, Evaluation[D], int], C]
    # One sentence for the GM: "Highest Initiative first. Ties are settled by opposed Agility."
    order_rule: str
    # "Initiative". Empty where the game has no such number.
    number_label: str = ""
    number: Callable[[C, Evaluation[D]], int] = lambda character, evaluation: 0
    # The score for a number, where it is rolled. Otherwise the number is the score.
    roll: Callable[[Fighter, int, Dice], int] | None = None
    # What a rolled score is called: "Hits".
    score_label: str = ""
    lowest_first: bool = False
    # A character's number for ties, such as Agility. A quick opponent uses its only number.
    tie_breaker: Callable[[C, Evaluation[D]], int] = lambda character, evaluation: 0
    # Among the tied, the highest result goes first, and those who tie again roll again.
    # Without it, or if it can't part them, they stay in the order in which they are listed.
    tie: Callable[[Contender, Dice], int] | None = None
    # One whole side acts and then the other, each in its own order. The GM says which starts.
    by_sides: bool = False
    # What the rules say of a character as things stand, only to be shown: ("Unconscious",).
    states: Callable[[C, Evaluation[D]], tuple[str, ...]] = lambda character, evaluation: ()
    # Whether a character is out of the fight. Without it, that is at 0 health or below.
    is_down: Callable[[C, Evaluation[D]], bool] | None = None
    # What a quick opponent is at 0 health.
    down_label: str = "Down"
    # The conditions that are offered to the GM.
    conditions: tuple[GameCondition, ...] = ()
    # The keys of the one or two values, or typed numbers, that an attacker needs, and what a
    # character has to spend: ("2 tokens",). Both are shown under each name.
    at_a_glance: tuple[str, ...] = ()
    at_hand: Callable[[C, Evaluation[D]], tuple[str, ...]] = lambda character, evaluation: ()
    # What the GM can look up of a character or an opponent, the most useful first.
    figures: Callable[[C, Evaluation[D]], Sequence[CombatFigure]] = main_figures
    # These four are for a game whose characters keep track of the fight themselves. `placed`
    # takes one who has just got a place in the order, the round, and the score.
    placed: Callable[[C, int, int], C] | None = None
    each_round: FightEvent[C, D] | None = None
    each_turn: FightEvent[C, D] | None = None
    at_end: FightEvent[C, D] | None = None
    # Ends whatever lasts a scene, in a game that has scenes apart from fights.
    end_scene: Callable[[C], C] | None = None
    # All that a fighter can do, in Play and in an encounter. The first on offer is shown first.
    actions: tuple[Action, ...] = ()
    main_rolls: Callable[[C, Evaluation[D]], MainRolls] = lambda hero, evaluation: MainRolls()
    # The pools that other numbers are worked out from: each one's path, and what it can store.
    pools_in_formulas: Callable[[C, Evaluation[D]], dict[str, range]] = lambda hero, evaluation: {}
    companions: Callable[[C, Evaluation[D]], Sequence[Companion[C]]] = lambda hero, evaluation: ()
    # Stores in the hero what has become of one of its companions.
    with_companion: Callable[[C, Companion[C]], C] = lambda hero, companion: hero

    @property
    def typed_numbers(self) -> list[Amount]:
        """Every number that an action may need of somebody who has no sheet."""
        wanted = (each for it in self.actions for each in (*it.target_numbers, *it.actor_numbers))
        return list({each.key: each for each in wanted}.values())

    def fighter(self, character: C, evaluate: Callable[[C], Evaluation[D]]) -> Fighter:
        """A hero or a companion, ready to act."""
        return Fighter(
            shown_name(character.name), self, FighterSheet(character, evaluate), is_players=True
        )

    def stand_in(self, name: str = "Someone else", **numbers: int) -> Fighter:
        """Somebody who is only a few typed numbers, and whose health isn't kept."""
        return Fighter(name, self, numbers=numbers)

    def offered(self, actor: Fighter) -> list[Action]:
        """The actions that `actor` has, as things stand."""
        return [action for action in self.actions if action.offered(actor)]

    def owed(self, actor: Fighter) -> Action | None:
        """The action that `actor` must make before the round is over, if there is one."""
        return next((action for action in self.offered(actor) if action.owed), None)

    def score(self, fighter: Fighter, number: int, dice: Dice) -> int:
        """Return the score in the order that somebody with this number gets."""
        return self.roll(fighter, number, DiceOf(fighter.name, dice)) if self.roll else number

    def order(
        self, contenders: Sequence[Contender], dice: Dice, *, party_first: bool = True
    ) -> list[int]:
        """Return the positions in `contenders`, from the first to act to the last."""
        everyone = range(len(contenders))
        if self.by_sides:
            starting = [i for i in everyone if contenders[i].in_party == party_first]
            following = [i for i in everyone if contenders[i].in_party != party_first]
            return starting + following
        sign = -1 if self.lowest_first else 1
        scores = {i: sign * contenders[i].score for i in everyone}
        return self._highest_first(scores, contenders, dice, _MOST_ROLL_OFFS)

    def _highest_first(
        self, results: dict[int, int], contenders: Sequence[Contender], dice: Dice, tries: int
    ) -> list[int]:
        """Sort positions by their `results`. Those who tie roll off, up to `tries` times."""
        order: list[int] = []
        for _, group in groupby(sorted(results, key=lambda i: -results[i]), results.get):
            tied = list(group)
            if self.tie and len(tied) > 1 and tries:
                rolled_off = {
                    i: self.tie(contenders[i], DiceOf(contenders[i].name, dice)) for i in tied
                }
                tied = self._highest_first(rolled_off, contenders, dice, tries - 1)
            order += tied
        return order


def shown_name(name: str) -> str:
    """A fighter's name, on one line and of a length that a log can hold."""
    return tidy(name)[:_LONGEST_NAME] or "Unnamed"


# A game's combat that was looked up by an encounter's game, so that mypy can't know its types.
AnyCombat = Combat[Any, Any]
