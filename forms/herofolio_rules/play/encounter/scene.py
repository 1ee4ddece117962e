"""An encounter together with its characters. Every action takes a scene and gives a new one."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Combatant, Encounter, Side
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_state import logged
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.play.combat import Combat, Health, RollRequest
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import counted, numeral, tidy


@dataclass(frozen=True)
class CombatantStanding:
    """How one combatant is doing. `health` is None for a character whose file can't be found."""

    combatant: Combatant
    name: str
    health: Health | None
    number: int
    edge: int
    down: bool = False
    states: tuple[str, ...] = ()
    # The character or opponent behind it, if there is one.
    source: Character | None = None
    evaluation: Evaluation[Any] | None = None

    @property
    def in_party(self) -> bool:
        return self.combatant.side is Side.PARTY

    @property
    def afflictions(self) -> list[str]:
        """What the rules say of it, and then its conditions."""
        conditions = (
            f"{each.name} ({counted(each.turns, 'turn')})" if each.turns > 0 else each.name
            for each in self.combatant.conditions
        )
        return list(dict.fromkeys([*self.states, *conditions]))

    def has_condition(self, name: str) -> bool:
        """A condition is stored as the GM typed it, so case and spacing don't matter."""
        return any(folded(each.name) == folded(name) for each in self.combatant.conditions)

    @property
    def summary(self) -> str:
        """Wolf 2 is at 0 of 3, down."""
        health = f"at {numeral(self.health.now)} of {self.health.most}" if self.health else "here"
        return f"{self.name} is {', '.join([health, *map(str.lower, self.states)])}."


@dataclass(frozen=True)
class Scene:
    rules: Rules[Any]
    combat: Combat[Any]
    encounter: Encounter
    # The characters and opponents that the encounter refers to, by id.
    cast: Mapping[str, Character]
    # The ids of those whose files are in the library, but can't be read just now.
    unreadable: Collection[str] = ()

    @cached_property
    def standings(self) -> tuple[CombatantStanding, ...]:
        return tuple(map(self._standing, self.encounter.combatants))

    @property
    def printable(self) -> tuple[Character, ...]:
        """The opponents that have a card or a sheet, as they are called here. Cards come first."""
        opponents = [(s.source, s.combatant) for s in self.standings if s.source and not s.in_party]
        cards = [edits.put(who, "name", one.name) for who, one in opponents if not one.character]
        sheets = (who for who, one in opponents if one.character)
        return (*sorted(cards, key=lambda card: sort_key(card.name)), *sheets)

    def about(self, standing: CombatantStanding) -> list[str]:
        """A few words for under a name: the side, and the values that an attacker needs."""
        values = standing.evaluation.values if standing.evaluation else {}
        shown = (values[key] for key in self.combat.at_a_glance if key in values)
        side = "Party" if standing.in_party else "Opponent"
        return [side, *(f"{value.label} {numeral(value.number)}" for value in shown)]

    def roll_request(self, index: int, key: str, ticked: Collection[int]) -> RollRequest:
        """Ask the combatant at `index` to roll the value `key`, with its `ticked` qualities."""
        standing = self.standings[index]
        if standing.source is None or standing.evaluation is None:
            raise HerofolioError(f"{standing.name} has nothing to roll.")
        conditions = [each for each in self.combat.conditions if standing.has_condition(each.name)]
        return RollRequest(standing.source, standing.evaluation.values[key], ticked, conditions)

    def revised(self, **changes: object) -> "Scene":
        return replace(self, encounter=edits.revised(self.encounter, **changes))

    def with_combatant(self, index: int, **changes: object) -> "Scene":
        combatants = list(self.encounter.combatants)
        combatants[index] = edits.revised(combatants[index], **changes)
        return self.revised(combatants=tuple(combatants))

    def with_character(self, index: int, change: Callable[[Any, Evaluation[Any]], Any]) -> "Scene":
        """Change the character at `index`. A refusal says whose it is."""
        standing = self._standing(self.encounter.combatants[index])
        id = standing.combatant.character
        if id is None or standing.evaluation is None:
            why = "can't be read just now" if id in self.unreadable else "isn't in your library"
            raise HerofolioError(f"{standing.name} {why}, so nothing was changed.")
        try:
            return replace(self, cast={**self.cast, id: change(self.cast[id], standing.evaluation)})
        except HerofolioError as error:
            raise HerofolioError(f"{standing.name}: {error}") from error

    def noting(self, text: str) -> "Scene":
        return replace(self, encounter=logged(self.encounter, text))

    def _standing(self, combatant: Combatant) -> CombatantStanding:
        combat, number = self.combat, combatant.number
        name = _short(combatant.name)
        if combatant.character is None:
            source = self.cast.get(combatant.opponent or "")
            kind = self.rules.opponent() if self.rules.opponent and source else None
            if not (kind and isinstance(source, kind.rules.character)):
                source = None
            health = Health(combatant.health - combatant.damage, combatant.health)
            down = health.now <= 0
            evaluation = kind.rules.evaluate(source) if kind and source else None
            states = (combat.down_label,) * down
            return CombatantStanding(
                combatant, name, health, number, number, down, states, source, evaluation
            )
        character = self.cast.get(combatant.character)
        if not isinstance(character, self.rules.character):
            unreadable = combatant.character in self.unreadable
            why = "Its file can't be read" if unreadable else "Not in your library"
            return CombatantStanding(combatant, name, None, number, number, states=(why,))
        evaluation = self.rules.evaluate(character)
        health = combat.health(character, evaluation)
        return CombatantStanding(
            combatant,
            _short(character.name),
            health,
            combat.number(character, evaluation),
            combat.edge(character, evaluation),
            combat.is_down(character, evaluation) if combat.is_down else health.now <= 0,
            combat.states(character, evaluation),
            character,
            evaluation,
        )


def _short(name: str) -> str:
    return tidy(name)[:60] or "Unnamed"


# FORMER NAMES
Standing = CombatantStanding
