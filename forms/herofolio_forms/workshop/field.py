"""One setting of the thing on a page, as its widget reads and changes it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from herofolio_forms.binding.form import Form
from herofolio_forms.workshop.open_game import OpenGame
from herofolio_rules.game_editing import kinds, things
from herofolio_rules.game_editing.draft import Draft, Part
from herofolio_rules.game_editing.settings import Setting
from herofolio_rules.game_editing.source import GameSource
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.records import record

SourceForm = Form[GameSource]


@dataclass
class Subject:
    """What a page is about. A rename changes its `part`, while the page stays."""

    game: OpenGame
    part: Part
    # It has just been added, so no character holds it yet.
    is_new: bool = False
    # The game and the thing before its name was typed over, and the game after the last key.
    renaming: tuple[Draft, Part, Draft] | None = None
    # The same for its group, so that nothing follows it through a name that is half typed.
    regrouping: tuple[Draft, Draft] | None = None

    @property
    def draft(self) -> Draft:
        return self.game.draft

    def settle_name(self) -> None:
        """From now on a character may hold the thing under the name that it has."""
        self.is_new, self.renaming = False, None

    def become(self, draft: Draft, part: Part, at: Place, *, typing: bool = False) -> None:
        """Make an edit after which the thing is at another place."""
        self.part = part
        self.game.edit(draft, at, typing=typing)


@record
class Field:
    subject: Subject
    setting: Setting
    # For a box that has one item of the setting: the steps from the setting to that.
    inside: Place = ()

    @property
    def game(self) -> OpenGame:
        return self.subject.game

    @property
    def draft(self) -> Draft:
        return self.subject.draft

    @property
    def place(self) -> Place:
        return (*self.subject.part.place, *self.setting.keys, *self.inside)

    def at(self, *steps: str | int) -> "Field":
        return Field(self.subject, self.setting, (*self.inside, *steps))

    def get(self) -> object:
        return self.draft.get(self.place)

    def set(self, value: object, *, typing: bool = False) -> None:
        if self.inside:
            changed = self.draft.put(self.place, value)
        elif self.setting.key == kinds.GROUP.key:
            changed = self._regrouped(value)
        else:
            changed = things.set_setting(self.draft, self.subject.part, self.setting, value)
        self.game.edit(changed, self.place, typing=typing)

    def take_out(self) -> None:
        self.game.edit(things.take_out(self.draft, self.place), self.place)

    def mistake(self) -> str:
        return self.game.mistake_at(self.place)

    def _regrouped(self, name: object) -> Draft:
        subject, before = self.subject, self.draft
        if subject.regrouping and subject.regrouping[-1] == before:
            before = subject.regrouping[0]
        after = things.set_setting(before, subject.part, self.setting, name)
        subject.regrouping = before, after
        return after


class Typing:
    """Makes every key in a box an edit, and leaves the box alone until something else is one.

    The file may not hold just what was typed, such as the space before the next word.
    """

    def __init__(
        self,
        form: SourceForm,
        box: QLineEdit | QPlainTextEdit,
        read: Callable[[], str],
        write: Callable[[str], object],
    ) -> None:
        self._box, self._read, self._write = box, read, write
        self._stored: str | None = None
        self._is_writing = False
        if isinstance(box, QLineEdit):
            box.textEdited.connect(self._keep)
        else:
            box.textChanged.connect(lambda: self._keep(box.toPlainText()))
        form.watch(self._refresh)

    def show_stored(self) -> None:
        self._stored = stored = self._read()
        if isinstance(self._box, QPlainTextEdit):
            self._box.blockSignals(True)
            self._box.setPlainText(stored)
            self._box.blockSignals(False)
        elif stored != self._box.text():
            self._box.setText(stored)
            self._box.setCursorPosition(len(stored) if self._box.hasFocus() else 0)

    def _keep(self, typed: str) -> None:
        self._is_writing = True
        try:
            self._write(typed)
        finally:
            self._is_writing = False
        self._stored = self._read()

    def _refresh(self) -> None:
        if not self._is_writing and self._read() != self._stored:
            self.show_stored()
