"""An encounter together with its characters. Every action takes a scene and gives a new one."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Combatant, Encounter, Side
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.play.combat import AnyCombat, RollRequest
from herofolio_rules.play.fighters import Health
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import counted, numeral, tidy

_LONGEST_NAME = 60


@dataclass(frozen=True)
class CombatantStanding:
    """How one combatant is doing. `health` is None for a character whose file can't be found."""

    combatant: Combatant
    name: str
    health: Health | None
    # Its number for the order, and its number for ties.
    number: int
    edge: int
    down: bool = False
    states: tuple[str, ...] = ()
    # The character or opponent behind it, if there is one.
    source: Character | None = None
    evaluation: Evaluation | None = None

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
        """Say whether it has a condition. The GM types them, so case and spacing don't matter."""
        return any(folded(each.name) == folded(name) for each in self.combatant.conditions)

    @property
    def summary(self) -> str:
        """A sentence for the log: Wolf 2 is at 0 of 3, down."""
        health = f"at {numeral(self.health.now)} of {self.health.most}" if self.health else "here"
        parts = [health, *(state.lower() for state in self.states)]
        return f"{self.name} is {', '.join(parts)}."


@dataclass(frozen=True)
class Scene:
    """An encounter, with the rules and the characters that it takes to run it."""

    rules: AnyRules
    combat: AnyCombat
    encounter: Encounter
    # The characters and opponents that the encounter refers to, by id.
    sources: Mapping[str, Character]
    # The ids of those whose files are in the library, but can't be read just now.
    unreadable: Collection[str] = ()

    @cached_property
    def standings(self) -> tuple[CombatantStanding, ...]:
        """How each combatant is doing, in turn order."""
        return tuple(map(self._standing, self.encounter.combatants))

    @property
    def printable(self) -> tuple[Character, ...]:
        """The opponents that have a card or a sheet, as they are called here. Cards come first."""
        cards, sheets = [], []
        for standing in self.standings:
            if standing.source is None or standing.in_party:
                continue
            if standing.combatant.character:
                sheets.append(standing.source)
            else:
                cards.append(edits.put(standing.source, "name", standing.combatant.name))
        cards.sort(key=lambda card: sort_key(card.name))
        return (*cards, *sheets)

    def about(self, standing: CombatantStanding) -> list[str]:
        """Return a few words for under a name: the side, and the values that an attacker needs."""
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
        """Change these keys of the encounter."""
        return replace(self, encounter=edits.revised(self.encounter, **changes))

    def with_combatant(self, index: int, **changes: object) -> "Scene":
        """Change these keys of the combatant at `index`."""
        combatants = list(self.encounter.combatants)
        combatants[index] = edits.revised(combatants[index], **changes)
        return self.revised(combatants=tuple(combatants))

    def with_character(
        self, index: int, change: Callable[[Character, Evaluation], Character]
    ) -> "Scene":
        """Change the character at `index`. A refusal says whose it is."""
        standing = self._standing(self.encounter.combatants[index])
        id = standing.combatant.character
        if id is None or standing.evaluation is None:
            why = "can't be read just now" if id in self.unreadable else "isn't in your library"
            raise HerofolioError(f"{standing.name} {why}, so nothing was changed.")
        try:
            return replace(
                self, sources={**self.sources, id: change(self.sources[id], standing.evaluation)}
            )
        except HerofolioError as error:
            raise HerofolioError(f"{standing.name}: {error}") from error

    def with_log_entry(self, text: str) -> "Scene":
        return replace(self, encounter=add_to_log(self.encounter, text))

    def _standing(self, combatant: Combatant) -> CombatantStanding:
        if combatant.character is None:
            return self._opponent_standing(combatant)
        character = self.sources.get(combatant.character)
        if isinstance(character, self.rules.character):
            return self._character_standing(combatant, character)
        unreadable = combatant.character in self.unreadable
        return CombatantStanding(
            combatant,
            _shown_name(combatant.name),
            health=None,
            number=combatant.number,
            edge=combatant.number,
            states=("Its file can't be read" if unreadable else "Not in your library",),
        )

    def _opponent_standing(self, combatant: Combatant) -> CombatantStanding:
        """An opponent's health and number are the encounter's. A quick one has no source."""
        source, evaluation = None, None
        found = self.sources.get(combatant.opponent or "")
        if found and self.rules.opponent:
            rules = self.rules.opponent().rules
            if isinstance(found, rules.character):
                source, evaluation = found, rules.evaluate(found)
        health = Health(combatant.health - combatant.damage, combatant.health)
        down = health.now <= 0
        return CombatantStanding(
            combatant,
            _shown_name(combatant.name),
            health,
            number=combatant.number,
            edge=combatant.number,
            down=down,
            states=(self.combat.down_label,) if down else (),
            source=source,
            evaluation=evaluation,
        )

    def _character_standing(self, combatant: Combatant, character: Character) -> CombatantStanding:
        combat, evaluation = self.combat, self.rules.evaluate(character)
        health = combat.health(character, evaluation)
        return CombatantStanding(
            combatant,
            _shown_name(character.name),
            health,
            number=combat.number(character, evaluation),
            edge=combat.edge(character, evaluation),
            down=combat.is_down(character, evaluation) if combat.is_down else health.now <= 0,
            states=combat.states(character, evaluation),
            source=character,
            evaluation=evaluation,
        )


def _shown_name(name: str) -> str:
    return tidy(name)[:_LONGEST_NAME] or "Unnamed"
