"""An encounter together with its characters. Every step takes a scene and gives a new one."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Combatant, Encounter, Side
from herofolio_rules.documents.play_edits import add_to_log, with_entries
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.play.combat import AnyCombat, Companion, shown_name
from herofolio_rules.play.encounter.standing import CombatantStanding
from herofolio_rules.play.fighters import Fighter, FighterSheet, Health, Support
from herofolio_rules.records import record
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import numeral


@record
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
        return tuple(map(self._standing, range(len(self.encounter.combatants))))

    @property
    def printable(self) -> tuple[Character, ...]:
        """The opponents that have a card or a sheet, as they are called here. Cards come first."""
        cards, sheets = [], []
        for standing in self.standings:
            if standing.source is None or standing.in_party or standing.combatant.companion:
                continue
            if standing.combatant.character:
                sheets.append(standing.source)
            else:
                cards.append(edits.put(standing.source, "name", standing.combatant.name))
        cards.sort(key=lambda card: sort_key(card.name))
        return (*cards, *sheets)

    def words_under_name(self, standing: CombatantStanding) -> list[str]:
        """Return a few words for under a name: what an attacker needs, and what it can spend."""
        evaluation, typed = standing.evaluation, self.combat.typed_numbers
        words = []
        for key in self.combat.at_a_glance:
            if evaluation and key in evaluation.values:
                words.append(f"{evaluation.values[key].label} {numeral(evaluation[key])}")
            elif not standing.missing:
                number = standing.fighter.number
                words += [f"{it.label} {numeral(number(it))}" for it in typed if it.key == key]
        if evaluation and standing.combatant.character:
            words += self.combat.at_hand(standing.source, evaluation)
        if standing.combatant.companion and (
            hero := self.sources.get(standing.combatant.character or "")
        ):
            words.append(f"With {shown_name(hero.name)}")
        for help in standing.combatant.helping:
            if 0 <= help.position < len(self.standings):
                words.insert(0, f"{help.kind} {self.standings[help.position].name}")
        return words

    def can_act(self, index: int) -> bool:
        """One who is down gets a turn only for something that it can still do."""
        standing = self.standings[index]
        return not standing.down or bool(self.combat.offered(standing.fighter))

    def companions_of(self, id: str) -> Sequence[Companion[Character]]:
        """The followers and summoned creatures of the character with this `id`."""
        hero = self.sources.get(id)
        if not isinstance(hero, self.rules.character):
            return ()
        return self.combat.companions(hero, self.rules.evaluate(hero))

    def character_at(self, index: int) -> Character | None:
        """The hero or the companion at `index`. None for an opponent, or one that is missing."""
        combatant = self.encounter.combatants[index]
        if combatant.character is None:
            return None
        if combatant.companion:
            companions = self.companions_of(combatant.character)
            return next((it.character for it in companions if it.key == combatant.companion), None)
        hero = self.sources.get(combatant.character)
        return hero if isinstance(hero, self.rules.character) else None

    def fighter(self, index: int) -> Fighter:
        """The combatant at `index`, with its allies and the help that is declared for it."""
        supports = [
            Support(help.kind, self.fighter_without_help(position), position)
            for position, other in enumerate(self.standings)
            for help in other.combatant.helping
            if help.position == index and not other.down and not other.missing
        ]
        return replace(self.fighter_without_help(index), supports=tuple(supports))

    def present_fighter(self, index: int) -> Fighter:
        """As `fighter`, but it refuses a character that is missing."""
        standing = self.standings[index]
        if not standing.missing:
            return self.fighter(index)
        if standing.combatant.character in self.unreadable:
            why = "can't be read just now"
        elif standing.combatant.character in self.sources:
            why = "is gone"
        else:
            why = "isn't in your library"
        raise HerofolioError(f"{standing.name} {why}, so nothing was changed.")

    def revised(self, **changes: object) -> "Scene":
        """Change these keys of the encounter."""
        return self._with_encounter(edits.revised(self.encounter, **changes))

    def with_combatant(self, index: int, **changes: object) -> "Scene":
        """Change these keys of the combatant at `index`."""
        combatants = list(self.encounter.combatants)
        combatants[index] = edits.revised(combatants[index], **changes)
        return self.revised(combatants=tuple(combatants))

    def with_character(self, index: int, character: Character) -> "Scene":
        """Store what has become of the hero or the companion at `index`."""
        combatant = self.encounter.combatants[index]
        id = combatant.character or ""
        if combatant.companion:
            companion = Companion(combatant.companion, character)
            character = self.combat.with_companion(self.sources[id], companion)
        return replace(self, sources={**self.sources, id: character})

    def with_fighter(self, index: int, fighter: Fighter) -> "Scene":
        """Store what has become of the combatant at `index`."""
        scene = self.with_combatant(index, conditions=fighter.conditions)
        if health := fighter.kept_health:
            unhealable = fighter.unhealable if self.encounter.fighting else 0
            damage = health.most - health.now
            return scene.with_combatant(index, damage=damage, unhealable=unhealable)
        if fighter.character and fighter.character != self.character_at(index):
            return scene.with_character(index, fighter.character)
        return scene

    def with_log_entry(self, text: str) -> "Scene":
        return self._with_encounter(add_to_log(self.encounter, text))

    def with_log_entries(self, entries: Iterable[LogEntry]) -> "Scene":
        return self._with_encounter(
            with_entries(self.encounter, (*self.encounter.play.log, *entries))
        )

    def _with_encounter(self, encounter: Encounter) -> "Scene":
        return replace(self, encounter=encounter)

    def fighter_without_help(self, index: int) -> Fighter:
        """As `fighter`, but without the help that is declared for it."""
        standing = self.standings[index]
        allies = (
            other.source
            for other in self.standings
            if other.source and other is not standing
            if other.in_party == standing.in_party and not other.down
        )
        return replace(standing.fighter, allies=tuple(allies))

    def _standing(self, index: int) -> CombatantStanding:
        combat, combatant = self.combat, self.encounter.combatants[index]
        fighter = Fighter(
            shown_name(combatant.name),
            combat,
            is_players=combatant.side is Side.PARTY,
            conditions=combatant.conditions,
            supporting=frozenset(help.kind for help in combatant.helping),
        )
        number = tie_breaker = combatant.number
        if combatant.character is None:
            return CombatantStanding(
                combatant, self._opponent(combatant, fighter), number, tie_breaker
            )
        if (character := self.character_at(index)) is None:
            return CombatantStanding(
                combatant, fighter, number, tie_breaker, self._why_missing(combatant)
            )
        sheet = FighterSheet(character, self.rules.evaluate)
        number = combat.number(character, sheet.evaluation)
        tie_breaker = combat.tie_breaker(character, sheet.evaluation)
        fighter = replace(fighter, name=shown_name(character.name), sheet=sheet)
        return CombatantStanding(combatant, fighter, number, tie_breaker)

    def _opponent(self, combatant: Combatant, fighter: Fighter) -> Fighter:
        """An opponent's health is the encounter's. A quick one has typed numbers for a sheet."""
        sheet, found = None, self.sources.get(combatant.opponent or "")
        if found and self.rules.opponent:
            rules = self.rules.opponent().rules
            if isinstance(found, rules.character):
                sheet = FighterSheet(found, rules.evaluate)
        return replace(
            fighter,
            sheet=sheet,
            kept_health=Health(combatant.health - combatant.damage, combatant.health),
            unhealable=combatant.unhealable,
            numbers={each.name: each.number for each in combatant.numbers},
        )

    def _why_missing(self, combatant: Combatant) -> str:
        if combatant.character in self.unreadable:
            return "Its file can't be read"
        if combatant.companion and combatant.character in self.sources:
            return "Gone"
        return "Not in your library"
