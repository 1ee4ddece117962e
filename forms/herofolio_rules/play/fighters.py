"""Whoever acts or is acted on: a character, a follower, an opponent, or a few typed numbers."""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Any, Protocol

from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.documents.encounter import Condition
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.play.choices import Amount
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral


@record
class Health:
    now: int
    most: int


class HealthRules(Protocol):
    """The part of a game's `Combat` that a fighter needs. Its types are the game's own."""

    @property
    def health(self) -> Callable[[Any, Any], Health]: ...
    @property
    def hurt(self) -> Callable[[Any, Any, int], Character]: ...
    @property
    def heal(self) -> Callable[[Any, Any, int], Character]: ...
    @property
    def states(self) -> Callable[[Any, Any], tuple[str, ...]]: ...
    @property
    def is_down(self) -> Callable[[Any, Any], bool] | None: ...
    @property
    def down_label(self) -> str: ...


@record
class FighterSheet:
    """A character or an opponent, with the function that evaluates it."""

    character: Character
    evaluate: Callable[[Any], Evaluation[Any]] = field(compare=False)

    @cached_property
    def evaluation(self) -> Evaluation[Any]:
        return self.evaluate(self.character)


@record
class Support:
    """Help that one fighter has declared for another, until the helper's next turn."""

    # The game's word for it: "Defending".
    kind: str
    helper: "Fighter"
    # The helper's position in the encounter.
    position: int = 0


@record
class Fighter:
    """Every change gives a new fighter.

    A hero or a follower is a full character, which keeps its own wounds. For anyone else they are
    in `kept_health`, which is None for the numbers that stand in for somebody in Play.
    """

    name: str
    combat: HealthRules = field(compare=False, repr=False)
    sheet: FighterSheet | None = None
    kept_health: Health | None = None
    # How much of the damage in `kept_health` can't be healed until the fight ends.
    unhealable: int = 0
    # What was typed for somebody who has no sheet, by the key of each `Amount`.
    numbers: Mapping[str, int] = field(default_factory=dict)
    # Whether it is on the players' side, and so not the GM's.
    is_players: bool = False
    # The rest is known only in an encounter.
    conditions: tuple[Condition, ...] = ()
    # The characters and opponents on the same side that are still standing.
    allies: tuple[Character, ...] = field(default=(), compare=False, repr=False)
    # The help that others have declared for this one, and the kinds that it has declared itself.
    supports: tuple[Support, ...] = ()
    supporting: frozenset[str] = frozenset()

    @property
    def character(self) -> Character | None:
        """Its character or opponent. Use `isinstance` to learn which."""
        return self.sheet.character if self.sheet else None

    @property
    def evaluation(self) -> Evaluation[Any] | None:
        return self.sheet.evaluation if self.sheet else None

    @cached_property
    def health(self) -> Health | None:
        if is_player_character(self.character):
            return self.combat.health(self.character, self.evaluation)
        return self.kept_health

    @cached_property
    def down(self) -> bool:
        """Whether it is out of the fight."""
        if self.combat.is_down and is_player_character(self.character):
            return self.combat.is_down(self.character, self.evaluation)
        health = self.health
        return health is not None and health.now <= 0

    @cached_property
    def states(self) -> tuple[str, ...]:
        """What the rules say of it: ("Unconscious",)."""
        if is_player_character(self.character):
            return self.combat.states(self.character, self.evaluation)
        return (self.combat.down_label,) if self.down else ()

    @property
    def summary(self) -> str:
        """A sentence for the log: "Wolf 2 is at 0 of 3, down." Empty if its health isn't known."""
        if (health := self.health) is None:
            return ""
        parts = [f"at {numeral(health.now)} of {health.most}"]
        parts += [state[:1].lower() + state[1:] for state in self.states]
        return f"{self.name} is {', '.join(parts)}."

    def number(self, wanted: Amount) -> int:
        """The value of its sheet that has the key of `wanted`, or else the number typed for it."""
        if self.evaluation and wanted.key in self.evaluation.values:
            return self.evaluation[wanted.key]
        return self.numbers.get(wanted.key, wanted.usual)

    def become(self, character: Character) -> "Fighter":
        """The same fighter, with its character changed."""
        if self.sheet is None:
            raise ValueError(f"{self.name} has no character to change.")
        return replace(self, sheet=replace(self.sheet, character=character))

    def hurt(self, damage: int) -> "Fighter":
        """Take damage by the game's rules. Damage of 0 changes nothing."""
        if damage > 0 and is_player_character(self.character):
            return self.become(self.combat.hurt(self.character, self.evaluation, damage))
        return self._with_kept_health(-max(0, damage))

    def healed(self, points: int) -> "Fighter":
        """Regain health by the game's rules, which may refuse."""
        if points > 0 and is_player_character(self.character):
            return self.become(self.combat.heal(self.character, self.evaluation, points))
        if points > 0 and self.is_beyond_healing:
            raise HerofolioError("That damage can't be healed until the fight ends.")
        return self._with_kept_health(max(0, points))

    @property
    def is_beyond_healing(self) -> bool:
        """Whether it is hurt, and none of the damage in `kept_health` can be healed."""
        health = self.kept_health
        return health is not None and 0 < health.most - health.now <= self.unhealable

    def with_wounds_unhealable(self) -> "Fighter":
        """Put the damage in `kept_health` beyond healing, until the fight ends."""
        health = self.kept_health
        return replace(self, unhealable=health.most - health.now) if health else self

    def has(self, condition: str) -> bool:
        """Whether it has a condition. The GM types them, so case and spacing don't matter."""
        return any(folded(each.name) == folded(condition) for each in self.conditions)

    def with_condition(self, condition: str, turns: int = 0) -> "Fighter":
        """Have a condition for so many `turns`, or with 0, until it is taken off."""
        others = self.without_condition(condition).conditions
        return replace(self, conditions=(*others, Condition(name=condition, turns=turns)))

    def without_condition(self, condition: str) -> "Fighter":
        kept = (each for each in self.conditions if folded(each.name) != folded(condition))
        return replace(self, conditions=tuple(kept))

    def helpers(self, kind: str) -> list["Fighter"]:
        """Those who have declared this `kind` of help for it."""
        return [support.helper for support in self.supports if support.kind == kind]

    def with_helper(self, old: "Fighter", new: "Fighter") -> "Fighter":
        """Change one of its helpers, who has spent something on it."""
        supports = (replace(it, helper=new) if it.helper == old else it for it in self.supports)
        return replace(self, supports=tuple(supports))

    def without_help(self, kind: str) -> "Fighter":
        """Use up the help of this `kind`."""
        return replace(self, supports=tuple(each for each in self.supports if each.kind != kind))

    def _with_kept_health(self, change: int) -> "Fighter":
        if (health := self.kept_health) is None:
            return self
        highest = max(health.now, health.most - self.unhealable) if change > 0 else health.most
        now = max(0, min(health.now + change, highest, health.most))
        return replace(self, kept_health=Health(now, health.most))
