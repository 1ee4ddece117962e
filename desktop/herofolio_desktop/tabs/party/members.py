"""A party's members in their own files and tabs, and the steps that change them with the party."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from herofolio_desktop import storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.games.game import Game
from herofolio_desktop.library.cards import BIN, LibraryCard
from herofolio_desktop.library.closed_files import rewrite_file
from herofolio_desktop.tabs.linked_characters import CharacterEdit, LinkedCharacters, LinkedEdits
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.sent_copies.excerpts import pack_behind, pack_tree
from herofolio_forms.kit.picker import Offer
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.kinds import FileKind
from herofolio_rules.documents.party import Party
from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.errors import HerofolioError, cause_of
from herofolio_rules.evaluation.parties import evaluate_member, newcomer, with_rules_in_use
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.party.members import AnyMember, Member
from herofolio_rules.party.steps import StepOutcome, log_step
from herofolio_rules.text.wording import counted, quoted


class PartyMember(NamedTuple):
    character: Character
    # None while it has only a tab.
    path: Path | None


class Absence(NamedTuple):
    """What is said of a member that can't be shown."""

    heading: str
    explanation: str


class PartyMembers:
    """Each change is one step in the party's undo history, however many files it touches."""

    def __init__(self, tab: Tab[Party]) -> None:
        self.tab, self._services, self._rules = tab, tab.services, tab.game.rules()
        self.linked = LinkedCharacters(tab.workspace, tab.game.played_as)

    @property
    def _party(self) -> Party:
        return self.tab.document.character

    def find(self) -> dict[str, PartyMember | None]:
        """Return each member as it is now, by its id, or None if it is gone or can't be read."""
        found: dict[str, PartyMember | None] = dict.fromkeys(self._party.members)
        for id, character in self.linked.find(self._party.members).items():
            location = self.linked.locate(id)
            if location and is_player_character(character):
                found[id] = PartyMember(character, location.path)
        return found

    def present(self) -> list[PartyMember]:
        """Return the members that can be read, and tell the GM if any can't."""
        members = [member for member in self.find().values() if member]
        if absent := len(set(self._party.members)) - len(members):
            left_out = counted(absent, "member")
            self._services.tell(f"Left out: {left_out} that your library lacks or can't read.")
        return members

    def evaluated(self, character: Character) -> AnyMember:
        return Member(character, evaluate_member(self._rules, self._party, character))

    def conditions_in_fights(self, id: str) -> tuple[str, ...]:
        """Return the conditions that the GM has given a member in the encounters that are open."""
        documents = [tab.document.character for tab in self.tab.workspace.open_tabs]
        return tuple(
            condition.name
            for encounter in documents
            if isinstance(encounter, Encounter)
            for combatant in encounter.combatants
            if combatant.character == id and not combatant.companion
            for condition in combatant.conditions
        )

    def why_absent(self, id: str) -> Absence:
        if (location := self.linked.locate(id)) and location.path:
            try:
                location.load(self._services.games)
            except HerofolioError as error:
                words = f"Still a member, but the file won't open: {cause_of(error)}"
                return Absence(location.path.stem, words)
        for card in self._services.catalogue.index.cards.values():
            if card.id == id and card.place == BIN:
                words = "This member is in the bin. Restore it on the Start tab."
                return Absence(card.title, words)
        return Absence(
            "Missing", "This member isn't in your library. Drop the character's file here."
        )

    def offers(self) -> list[Offer]:
        """List the library's characters of this game who aren't members yet."""
        self._services.catalogue.refresh_now()
        cards = [
            card
            for card in self._services.catalogue.index.in_library()
            if (card.game, card.kind) == (self._party.game, FileKind.CHARACTER)
            and card.id not in self._party.members
        ]
        cards.sort(key=lambda card: card.by_name)
        return [Offer(card.title, card.line, "", partial(self._add_card, card)) for card in cards]

    def enrol(self, id: str) -> bool:
        """List a character among the members, under the rules of play that the table uses."""
        changes = [
            CharacterEdit(character, with_rules_in_use(self._rules, self._party, character))
            for character in self.linked.find([id]).values()
        ]
        return self._perform(lambda party: edits.append(party, "members", id), changes, "members")

    def add_random(self) -> None:
        """Make up a member by the table's choices and packs, and keep it in the library."""
        from herofolio_desktop.inventing import random_member

        with messages.reporting(self.tab), messages.busy():
            have = self._services.packs(self.tab.game).own_and_imported
            as_ticked = kinds.packs_of(self._party, self._services.games.rules)
            packs = [pack_behind(pack_tree(pack), have) or pack for pack in as_ticked]
            character = random_member(self.tab.game, newcomer(self._rules, self._party), packs)
            self._services.library.add(character.name, files.to_bytes(character))
            self.tab.workspace.lookup.refresh()
            if self.enrol(character.id or ""):
                self._services.tell(f"{quoted(character.name)} joins the party, and your library.")

    def dismiss(self, id: str) -> None:
        others = tuple(other for other in self._party.members if other != id)
        self._perform(lambda party: edits.put(party, "members", others), [], "members")

    def flip_rule(self, choice: TableChoice) -> None:
        """Turn a rule of play on or off, for the party and for every member."""
        on = not edits.get(self._party, choice.field)
        changes = [
            CharacterEdit(character, edits.put(character, choice.field, on))
            for character, _ in self.present()
        ]
        self._perform(lambda party: edits.put(party, choice.field, on), changes, choice.field)

    def play_by(self, game: Game) -> None:
        """Give the party and every member a hack, or another version of their game."""
        from herofolio_rules.game_files.versions import played_by

        change = partial(played_by, game.rules().definition)
        changes = [CharacterEdit(member, change(member)) for member, _ in self.present()]
        self._perform(change, changes, "definition")

    def fix(self, character: Character, fix: Fix) -> None:
        """Make a member follow the table in one thing."""
        with messages.reporting(self.tab):
            self._perform(lambda party: party, [CharacterEdit(character, fix.apply(character))])

    def apply(self, outcome: StepOutcome) -> bool:
        """Write what a step did to the members, and tell of it in the party's log."""
        changes = [CharacterEdit(each.member.character, each.after) for each in outcome.changes]
        return self._perform(lambda party: log_step(party, outcome), changes)

    def _add_card(self, card: LibraryCard) -> None:
        with messages.reporting(self.tab):
            self.enrol(card.id or self._give_id(card.path))

    def _give_id(self, path: Path) -> str:
        """A file that was written by hand may have no id, and a party knows its members by it."""
        lookup, games, id = self.tab.workspace.lookup, self._services.games, str(uuid4())
        if tab := lookup.tab_for(path):
            tab.document.take_identity(id)
            tab.save()
        else:
            with_id = edits.put(storage.load(path, games), "id", id)
            rewrite_file(self._services.home, path, with_id, games)
        lookup.refresh()
        return id

    def _perform(
        self,
        change: Callable[[Party], Party],
        changes: Iterable[CharacterEdit],
        field: str = "play",
    ) -> bool:
        """Change the party and its members together, or neither. Returns whether it was done."""
        try:
            after = change(self._party)
            files.to_bytes(after)  # Raises if it has grown past a limit.
            made = self.linked.apply_all(each for each in changes if each.before != each.after)
        except HerofolioError as error:
            self.tab.document.changed.emit()  # Puts a switch back as it was.
            self._services.tell(str(error))
            return False
        history = self.tab.history
        if made:
            history.beginMacro("")
            history.push(LinkedEdits(self.linked, made, self._services.tell))
        self.tab.document.edit(lambda _: after, field)
        if made:
            history.endMacro()
        self.tab.autosave.flush()  # Their files are written, so ours must tell the same story.
        return True
