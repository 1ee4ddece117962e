"""An action is one pure function of an actor, a target and dice. Play and the encounter share it.

    ARMOR = Amount("armor", "Armor")
    AIMED = Tick("aimed", "Aimed", "+2 to hit")

    def _attack(setup: Setup, dice: Dice) -> Outcome:
        bonus = 2 if setup.ticked(AIMED) else 0
        rolled = Roll(dice=(20,), bonus=bonus, target=10).throw(dice, "to hit")
        damage = max(0, 4 - setup.target.number(ARMOR)) if rolled.success else 0
        after = setup.with_target(setup.target.hurt(damage))
        return Outcome(after, (rolled.entry("Attack"),), f"{damage} damage")

    ATTACK = Action("Attack", "sword", _attack, choices=lambda _: [AIMED], target_numbers=(ARMOR,))

A game lists its actions in its `Combat`. An action takes every die from `dice`, and may be run
many times with the same ones: to ask for real dice one roll at a time, and to keep a result true
while it waits to be applied.
"""

from collections.abc import Callable, Sequence
from dataclasses import field, replace
from enum import Enum, auto
from fractions import Fraction

from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Answers, Pick, Tick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record, unique
from herofolio_rules.text.wording import joined


class Aim(Enum):
    """Whom an action can be aimed at."""

    # It has no target, and `Setup.target` is the actor.
    NOBODY = auto()
    ANOTHER = auto()
    # Another, or the actor.
    ANYONE = auto()


@record
class Setup:
    """Who does it, to whom, with what, and what the table has chosen."""

    actor: Fighter
    target: Fighter
    # The target is the actor.
    on_self: bool = False
    # The key of the one of the action's `means` that was chosen.
    using: str = ""
    answers: Answers = field(default_factory=dict)
    # How many more targets the same roll is aimed at. See `Action.has_area`.
    others: int = 0

    def ticked(self, tick: Tick) -> bool:
        return bool(self.answers.get(tick.key, tick.usual))

    def amount(self, amount: Amount) -> int:
        """The number chosen, kept within its limits."""
        number = self.answers.get(amount.key)
        return amount.within_limits(number) if isinstance(number, int) else amount.usual

    def picked(self, pick: Pick) -> str:
        """The key of the alternative that is chosen."""
        keys = [alternative.key for alternative in pick.alternatives]
        for key in (self.answers.get(pick.key), pick.usual, *keys):
            if key in keys:
                return str(key)
        return ""

    def answer(self, choice: ActionChoice) -> bool | int | str:
        """The answer to a choice of any kind."""
        match choice:
            case Tick():
                return self.ticked(choice)
            case Amount():
                return self.amount(choice)
            case Pick():
                return self.picked(choice)

    def with_actor(self, actor: Fighter) -> "Setup":
        """Change the actor, and so the target too where they are one."""
        return replace(self, actor=actor, target=actor if self.on_self else self.target)

    def with_target(self, target: Fighter) -> "Setup":
        """Change the target, and so the actor too where they are one."""
        return replace(self, target=target, actor=target if self.on_self else self.actor)


@record
class FollowUp:
    """Something that can still change an outcome, such as a token for one more die.

    Offer it only if it can help. `resolve` gives the whole outcome anew, in place of the last.
    """

    label: str
    resolve: Callable[[Dice], "Outcome"] = field(compare=False)
    hint: str = ""


@record
class Outcome:
    """What an action comes to. Nothing has happened until it is applied."""

    # The actor and the target as the action leaves them.
    after: Setup
    # Each step, in order: the attack, the defence, the armor. These, and nothing that a rule wrote
    # in a character's own log on the way, go in the logs of both sides and of the encounter.
    lines: tuple[LogEntry, ...]
    # The headline, "3 damage", and whether that is good for the actor.
    verdict: str = ""
    mark: Mark = Mark.PLAIN
    follow_ups: tuple[FollowUp, ...] = ()
    # Choices that are made after the dice, such as what armor stops. A new answer runs the action
    # again with the same dice.
    asks: tuple[ActionChoice, ...] = ()
    # It can't be applied until one of the `follow_ups` is taken, as when the GM must judge a hit.
    unfinished: bool = False
    # The kind of help that the actor declares for the target, until the actor's next turn.
    declares: str = ""
    # The answers with which the action then runs against each further target, if it reaches them.
    for_the_others: Answers | None = None


@unique
class Action:
    """One thing that a fighter can do. `resolve` raises a `HerofolioError` to refuse."""

    # "Attack", and the name of an icon.
    label: str
    icon: str
    resolve: Callable[[Setup, Dice], Outcome]
    aim: Aim = Aim.ANOTHER
    # Whether this actor has it at all, as things stand. One who is down usually hasn't.
    offered: Callable[[Fighter], bool] = lambda actor: not actor.down
    # Why it can't help against this target, or "". The reason is shown in place of its buttons.
    obstacle: Callable[[Setup], str] = lambda setup: ""
    # The weapons, Powers or attributes. Each gets a button that rolls. With none, there is one.
    means: Callable[[Setup], Sequence[Alternative]] = lambda setup: ()
    # The choices for all of its means, so `using` is empty here. They may follow other answers.
    choices: Callable[[Setup], Sequence[ActionChoice]] = lambda setup: ()
    # The exact chance of success, where there is one.
    chance: Callable[[Setup], Fraction | None] = lambda setup: None
    # What must be typed for an actor, and for a target, that has no sheet. See `Fighter.number`.
    actor_numbers: tuple[Amount, ...] = ()
    target_numbers: tuple[Amount, ...] = ()
    # The rule in a sentence or two.
    hint: str = ""
    # While it is offered it must be made, as a Test against death must. It has no target.
    owed: bool = False
    # Whether this actor can aim it at several at once, in an encounter.
    has_area: Callable[[Fighter], bool] = lambda actor: False
    # Tells it from another action of the game that has the same label.
    source: str = ""
    # The label that it had before a hack changed it.
    book_label: str = ""

    @property
    def key(self) -> str:
        """What a roll that waits is stored under."""
        return joined(":", self.book_label or self.label, self.source)
