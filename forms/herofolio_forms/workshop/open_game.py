"""The game that is being made: its text, its mistakes, and its last good state on a character."""

import json
from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.builder.sections import GameForm
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Entry, checked_type, loose
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft, Part
from herofolio_rules.game_editing.mistake_words import in_authors_words
from herofolio_rules.game_editing.renaming import is_the_books
from herofolio_rules.game_editing.samples import with_samples
from herofolio_rules.game_editing.source import GameSource, source_of
from herofolio_rules.game_editing.spots import is_within, plain
from herofolio_rules.game_editing.starts import new_hack
from herofolio_rules.game_editing.trial import Trial
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.loading import LoadedGame
from herofolio_rules.game_files.mistakes import BadGameFile, Found, Place
from herofolio_rules.game_files.versions import played_by


class Page(Enum):
    """A page of the workshop that isn't about one thing."""

    ADD = auto()
    BOOK = auto()
    STEPS = auto()
    SHEET = auto()


class Playable(Protocol):
    """What the workshop needs of a game that has been read."""

    @property
    def rules(self) -> Callable[[], AnyRules]: ...

    @property
    def form(self) -> Callable[[], GameForm[Any, Any]]: ...

    def finish(self, character: Any, rng: Random, packs: Sequence[Pack]) -> Any: ...


class NoPacks:
    """The trial character uses no packs, and keeps nothing in any."""

    def offers(self, category: PackCategory[E]) -> Sequence[tuple[str, Entry]]:
        return ()

    def holds(self, category: PackCategory[E], entry: E) -> bool:
        return False

    def keep(self, category: PackCategory[E], entry: E) -> bool:
        return False


class OpenGame(QObject):
    """Its edits are steps of `document`, which has the undo history."""

    changed = Signal()
    # Carries the `Part` or the `Page` to show, and whether it has just been added.
    wanted = Signal(object, bool)
    # Carries the `Part` or the `Page` that undo or redo has changed.
    revisited = Signal(object)

    def __init__(self, document: OpenDocument[GameSource], read: Callable[[str], Playable]) -> None:
        super().__init__(document)
        self.document, self._read = document, read
        self.draft = Draft(document.character.text)
        self.mistakes: Sequence[Found] = ()
        self.base = BaseGame()
        # The last state that had no mistake, and the trial character in it.
        self.playable: Playable | None = None
        self.character: Character | None = None
        self.trial: Trial | None = None
        # The trial character as the author left it, so that what is added later gets a sample.
        self._entered: Character | None = None
        self._is_following = False
        self._read_draft()
        document.changed.connect(self._follow)
        document.revisited.connect(self._revisit)

    def edit(self, draft: Draft, at: Place, *, typing: bool = False) -> None:
        """Make one step. Undo leads back to `at`, and steps of `typing` there merge into one."""
        # A box that loses the focus in the middle of an undo mustn't put a step into it.
        if not self._is_following:
            self.document.edit(lambda _: source_of(draft.text), json.dumps(at), typing=typing)

    def show(self, page: Part | Page, *, is_new: bool = False) -> None:
        self.wanted.emit(page, is_new)

    def name_of(self, part: Part) -> str:
        """As the draft's, but what a hack replaces is called as its book calls it."""
        if is_the_books(self.base, part) and not self.draft.words((*part.place, "label")):
            key = str(part.place[-1])
            books = {**self.base.values, **self.base.budgets}
            return self.draft.words(("labels", key)) or books.get(key, key)
        return self.draft.name_of(part) or ("New game" if part == WHOLE_GAME else part.kind.noun)

    def mistake_at(self, place: Place) -> str:
        """The first mistake at or within `place`, as a sentence."""
        found = (each for each in self.mistakes if is_within(plain(each.place), plain(place)))
        return next((in_authors_words(self.draft, each) for each in found), "")

    def try_out(self, character: Character) -> None:
        """Go on with what the author has made of the trial character."""
        self._entered = character
        self._work_out_trial()
        self.changed.emit()

    def surprise(self) -> None:
        if self.playable:
            self.try_out(self.playable.finish(self.playable.rules().new(), Random(), ()))

    def _follow(self) -> None:
        if self.document.character.text != self.draft.text:
            self.draft = Draft(self.document.character.text)
            self._read_draft()
        self._is_following = True
        try:
            self.changed.emit()
        finally:
            self._is_following = False

    def _read_draft(self) -> None:
        try:
            self.playable, self.mistakes = self._read(self.draft.text), ()
        except BadGameFile as error:
            self.mistakes = error.mistakes
            if self.playable is None:
                self.base = self._base_by_itself()
            return
        self.base = _definition_of(self.playable).program.base
        self._work_out_trial()

    def _base_by_itself(self) -> BaseGame:
        try:
            empty = new_hack("Hack", loose(self.draft.words(("extends",))))
            return _definition_of(self._read(empty)).program.base
        except BadGameFile:
            return BaseGame()

    def _work_out_trial(self) -> None:
        if self.playable is None:
            return
        rules, definition = self.playable.rules(), _definition_of(self.playable)
        if self._entered is None or self._entered.game != definition.played_as:
            self._entered = self.playable.finish(rules.new(), Random(definition.id), ())
        try:
            character = played_by(definition, self._entered)
        except HerofolioError:
            character = self._entered = rules.new()
        character = with_samples(rules, character, self._entered.fields)
        self.character, self.trial = character, Trial(character, rules.evaluate(character))

    def _revisit(self, field: str) -> None:
        place = tuple(json.loads(field))
        if place[:1] in (("sheet",), ("labels",)):
            self.revisited.emit(Page.SHEET if place[0] == "sheet" else Page.BOOK)
        elif place == ("steps",):
            self.revisited.emit(Page.STEPS)
        elif (part := self.draft.part_at(place)).place or len(place) == 1:
            self.revisited.emit(part)


def _definition_of(game: Playable) -> LoadedGame:
    return checked_type(game.rules().definition, LoadedGame)
