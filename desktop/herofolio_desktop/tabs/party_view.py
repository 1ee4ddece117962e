"""A party: its members side by side, and the choices that its table has made."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from herofolio_desktop.dialogs import file_dialogs
from herofolio_desktop.games import GAMES
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.index import BIN
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.names import SUFFIX
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.linked_documents import TRY_AGAIN_MS, Cast
from herofolio_desktop.tabs.party_choices import table_choices
from herofolio_desktop.tabs.party_intake import PartyIntake
from herofolio_desktop.tabs.tab import Tab
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.builder.member import member_card, missing_card
from herofolio_forms.kit.basics import button, label, set_caption, set_tip
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import (
    Grid,
    column,
    discard,
    fill,
    flow,
    row,
    scrolling,
)
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.kit.segments import Segments
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.party import Party, at_the_table, newcomer, party_rules
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window

_FACES = ("Members", "The table's choices")
_EMPTY = (
    "Nobody yet. Send the party to your players: each opens it, presses “New character for this "
    "party”, and sends you the character. Drop their files here, all together."
)


class PartyView(Tab):
    unnamed = "New party"

    def __init__(self, window: Window, file: KeptFile, new: bool) -> None:
        super().__init__(window, party_rules(GAMES[file.saved.game].rules()), file, new)
        self._window = window
        self._members = Cast(window.lookup, self.services.home, self.game.id)
        self._try_again = QTimer(self, singleShot=True, interval=TRY_AGAIN_MS)
        self._try_again.timeout.connect(self._refresh)
        self._form: Form[Any] = Form(
            self.document, Host(self.services.packs(self.game.id), self.services.tell)
        )
        self._faces = Segments(*((title, "") for title in _FACES), choose=self._show_face)
        for segment in self._faces.buttons:
            segment.setProperty("roomy", True)
            segment.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._lesser = {
            name: (mark, button(name, action, mark, "quiet"))
            for name, mark, action in (
                ("Send to the players…", "paper-plane-tilt", lambda: window.do("send")),
                ("Add their files…", "download-simple", self._choose_members),
                ("Print all", "printer", self.print),
                ("Start an encounter", "sword", self._start_encounter),
            )
        }
        self._print = self._lesser["Print all"][1]
        self.name_field = text(self._form, "name", "The party's name", "Name the party", bare=True)
        header = column(
            row(
                Picture(self.game.emblem, 2.4),
                (self.name_field, 1),
                self._faces,
            ),
            flow(
                button("New character for this party", self.new_member, "user-plus", "primary"),
                *(widget for _, widget in self._lesser.values()),
            ),
            gap=12,
            margins=(3 * GAP, 12),
            look="header",
        )
        self._roster = QFrame()
        self._shown: tuple[object, QWidget] | None = None
        self._rows = fill(QVBoxLayout(self._roster), None, margins=(3 * GAP, 2 * GAP))
        faces = QFrame()
        self._stack = QStackedLayout(faces)
        choices = table_choices(self._form, self.services.packs(self.game.id))
        for title, face in zip(_FACES, (self._roster, choices), strict=True):
            self._stack.addWidget(region(scrolling(face), title))
        fill(QVBoxLayout(self), self.banners, region(header, "The party"), (faces, 1), gap=0)
        self.document.changed.connect(self._refresh)
        self.services.catalogue.changed.connect(self._refresh)
        self._show_face(int(new))

    @property
    def party(self) -> Party:
        party: Party = self.document.character
        return party

    def members(self) -> dict[str, tuple[Character, Path | None] | None]:
        """Return each as it is now, with its file, or None if it is gone or can't be read."""
        characters = self._members.find(self.party.members)
        found: dict[str, tuple[Character, Path | None] | None] = dict.fromkeys(self.party.members)
        for id, character in characters.items():
            location = self._members.locate(id)
            if location and kind_of(character) == "character":
                found[id] = (character, location.path)
        return found

    def new_member(self) -> None:
        from herofolio_desktop.shell.opening import make_tab

        character = edits.with_new_id(newcomer(self.game.rules(), self.party))
        if self._enrol(character.id):
            make_tab(self._window, character, new=True).save()

    def take_dropped(self, paths: list[Path]) -> list[Path]:
        others = PartyIntake(self._window, self).take(paths)
        if len(others) < len(paths):
            self._show_face(0)
        return others

    def print(self) -> None:
        finish_typing(self)
        members = [member for member in self.members().values() if member]
        if absent := len(self.party.members) - len(members):
            left_out = counted(absent, "member")
            self.services.tell(f"Left out: {left_out} that your library lacks or can't read.")
        if members:
            characters, paper = tuple(each for each, _ in members), self.services.paper
            job = Job(characters, paper, summary=len(members) > 1, title=self.party.name)
            inputs = [path for _, path in members if path]
            PrintDialog(self, self.services, job, self.suggest(".pdf"), inputs).run()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a small window the lesser buttons keep to their icons, and leave room for members."""
        for name, (mark, widget) in self._lesser.items():
            set_caption(widget, name if self.width() > em(70) else "", mark)
            set_tip(widget, "" if self.width() > em(70) else name)

    def showEvent(self, event: QShowEvent) -> None:
        self.services.catalogue.refresh()
        self._refresh()

    def _start_encounter(self) -> None:
        from herofolio_desktop.shell.opening import start_encounter

        start_encounter(self._window, self.game, self.party)

    def _enrol(self, id: str | None) -> bool:
        if id is None or id in self.party.members:
            return id is not None
        added = self.document.edit(lambda party: edits.append(party, "members", id))
        self.autosave.flush()
        return added

    def _dismiss(self, id: str) -> None:
        self._form.set("members", tuple(other for other in self.party.members if other != id))

    def _open(self, id: str) -> None:
        location = self._members.locate(id)
        if location and location.tab:
            self._window.bring_forward(location.tab)
        elif location and location.path:
            self._window.open_files([location.path])

    def _choose_members(self) -> None:
        kinds = f"Characters (*{SUFFIX} *.json *.pdf)"
        self.take_dropped(
            file_dialogs.files_to_open(self, "Add characters", kinds, self.services.folder)
        )

    def _show_face(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self._faces.select(index)
        self._refresh()

    def _refresh(self) -> None:
        self._form.refresh()
        self._print.setEnabled(bool(self.party.members))
        if not self.isVisible() or self._stack.currentIndex():
            return
        members = self.members()
        absences = {id: self._why_absent(id) for id, member in members.items() if member is None}
        if absences:
            self._try_again.start()
        state = (members, absences, edits.put(self.party, "name", ""))
        if self._shown and self._shown[0] == state:
            return
        if self._shown:
            discard(self._shown[1])
        cards = [self._card(id, member) for id, member in members.items()]
        # Empty cells keep one or two members from being stretched across the window.
        spare = [QWidget() for _ in range(4 - len(cards))]
        self._shown = (state, Grid(*cards, *spare, least=17) if cards else label(_EMPTY, "empty"))
        self._rows.insertWidget(0, self._shown[1])

    def _card(self, id: str, member: tuple[Character, Path | None] | None) -> QWidget:
        open_it, dismiss = partial(self._open, id), partial(self._dismiss, id)
        if member is None:
            in_library = self._members.locate(id) is not None
            return missing_card(*self._why_absent(id), open_it if in_library else None, dismiss)
        evaluation = at_the_table(self.game.rules(), self.party, member[0])
        return member_card(self.game, member[0], evaluation, open_it, dismiss)

    def _why_absent(self, id: str) -> tuple[str, str]:
        """Return a heading and an explanation for a member that can't be shown."""
        if (location := self._members.locate(id)) and location.path:
            try:
                location.load()
            except HerofolioError as error:
                cause = str(error).removeprefix(f"{location.path}: ")
                return location.path.stem, f"Still a member, but the file won't open: {cause}"
        for card in self.services.catalogue.index.cards.values():
            if card.id == id and card.place == BIN:
                return card.title, "This member is in the bin. Restore it on the Start tab."
        return "Missing", "This member isn't in your library. Drop the character's file here."
