"""A party: its members side by side, and the choices that its table has made."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from herofolio_desktop.dialogs import file_dialogs
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.cards import BIN
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.names import SUFFIX
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.linked_characters import TRY_AGAIN_MS, LinkedCharacters
from herofolio_desktop.tabs.party_choices import table_choices
from herofolio_desktop.tabs.party_intake import PartyIntake
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.beginning import begin_encounter
from herofolio_desktop.workspace.interface import Workspace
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
from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.documents.encounter import Side
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError, cause_of
from herofolio_rules.evaluation.parties import evaluate_member, newcomer, party_rules
from herofolio_rules.text.wording import counted

_PAGE_TITLES = ("Members", "The table's choices")
# Empty cells fill a row up to this, so that one or two members aren't stretched across the window.
_LEAST_CELLS = 4
_EMPTY = (
    "Nobody yet. Send the party to your players: each opens it, presses “New character for this "
    "party”, and sends you the character. Drop their files here, all together."
)


class _Page(IntEnum):
    MEMBERS = 0
    CHOICES = 1


class PartyMember(NamedTuple):
    character: Character
    # None while it has only a tab.
    path: Path | None


class _Absence(NamedTuple):
    """What the card says of a member that can't be shown."""

    heading: str
    explanation: str


class _LesserButton(NamedTuple):
    """A button that keeps to its icon in a small window."""

    caption: str
    icon: str
    widget: QPushButton


class PartyView(Tab[Party]):
    """A party has two pages: its members, and its table's choices."""

    unnamed = "New party"

    def __init__(
        self, workspace: Workspace, party: Party, file: DocumentFile, *, new: bool
    ) -> None:
        rules = party_rules(workspace.services.games[party.game].rules())
        super().__init__(workspace, rules, party, file, new=new)
        self._members = LinkedCharacters(workspace, self.game.id)
        self._try_again = QTimer(self, singleShot=True, interval=TRY_AGAIN_MS)
        self._try_again.timeout.connect(self._refresh)
        packs = self.services.packs(self.game.id)
        self._form = Form(self.document, Host(packs, self.services.tell))
        self._lesser_buttons: list[_LesserButton] = []
        header = region(self._make_header(), "The party")

        roster = QFrame()
        self._rows = fill(QVBoxLayout(roster), None, margins=(3 * GAP, 2 * GAP))
        # The members' cards, and all that they were made from.
        self._cards: QWidget | None = None
        self._cards_show: object = None
        pages = QFrame()
        self._stack = QStackedLayout(pages)
        contents = (roster, table_choices(self._form, packs))
        for title, content in zip(_PAGE_TITLES, contents, strict=True):
            self._stack.addWidget(region(scrolling(content), title))
        fill(QVBoxLayout(self), self.banners, header, (pages, 1), gap=0)

        self.document.changed.connect(self._refresh)
        self.services.catalogue.changed.connect(self._refresh)
        self._show_page(_Page.CHOICES if new else _Page.MEMBERS)

    @property
    def party(self) -> Party:
        return self.document.character

    def take_first_focus(self) -> None:
        focus = self if self.party.name else self.name_field
        focus.setFocus()

    def members(self) -> dict[str, PartyMember | None]:
        """Return each member as it is now, by its id, or None if it is gone or can't be read."""
        found: dict[str, PartyMember | None] = dict.fromkeys(self.party.members)
        for id, character in self._members.find(self.party.members).items():
            location = self._members.locate(id)
            if location and is_player_character(character):
                found[id] = PartyMember(character, location.path)
        return found

    def new_member(self) -> None:
        """Start a character from the table's choices, and list it among the members."""
        character = edits.with_new_id(newcomer(self.game.rules(), self.party))
        if self._enrol(character.id):
            self.workspace.open_document(character, new=True).save()

    def take_dropped(self, paths: list[Path]) -> list[Path]:
        others = PartyIntake(self.workspace, self).take(paths)
        if len(others) < len(paths):
            self._show_page(_Page.MEMBERS)
        return others

    def print(self) -> None:
        finish_typing(self)
        members = [member for member in self.members().values() if member]
        if absent := len(self.party.members) - len(members):
            left_out = counted(absent, "member")
            self.services.tell(f"Left out: {left_out} that your library lacks or can't read.")
        if members:
            characters = tuple(member.character for member in members)
            paper = self.services.paper
            job = Job(characters, paper, summary=len(members) > 1, title=self.party.name)
            inputs = [member.path for member in members if member.path]
            PrintDialog(self, self.services, job, self.suggested_path(".pdf"), inputs).run()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a small window the lesser buttons keep to their icons, and leave room for members."""
        roomy = self.width() > em(70)
        for caption, icon, widget in self._lesser_buttons:
            set_caption(widget, caption if roomy else "", icon)
            set_tip(widget, "" if roomy else caption)

    def showEvent(self, event: QShowEvent) -> None:
        self.services.catalogue.refresh()
        self._refresh()

    def _make_header(self) -> QWidget:
        self._switch = Segments(*((title, "") for title in _PAGE_TITLES), choose=self._show_page)
        for segment in self._switch.buttons:
            segment.setProperty("roomy", True)
            segment.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.name_field = text(self._form, "name", "The party's name", "Name the party", bare=True)
        send = partial(self.workspace.do, "send")
        self._add_lesser_button("Send to the players…", "paper-plane-tilt", send)
        self._add_lesser_button("Add their files…", "download-simple", self._choose_members)
        self._print_button = self._add_lesser_button("Print all", "printer", self.print)
        self._add_lesser_button("Start an encounter", "sword", self._start_encounter)
        return column(
            row(Picture(self.game.emblem, 2.4), (self.name_field, 1), self._switch),
            flow(
                button("New character for this party", self.new_member, "user-plus", "primary"),
                *(each.widget for each in self._lesser_buttons),
            ),
            gap=12,
            margins=(3 * GAP, 12),
            look="header",
        )

    def _add_lesser_button(
        self, caption: str, icon: str, action: Callable[[], object]
    ) -> QPushButton:
        widget = button(caption, action, icon, "quiet")
        self._lesser_buttons.append(_LesserButton(caption, icon, widget))
        return widget

    def _start_encounter(self) -> None:
        from herofolio_desktop.tabs.encounter_view import EncounterView

        tab = begin_encounter(self.workspace, self.game)
        if isinstance(tab, EncounterView):
            tab.add(self.party.members, Side.PARTY)

    def _enrol(self, id: str | None) -> bool:
        """List a new character among the members. Returns False if the party is full."""
        added = self.document.edit(lambda party: edits.append(party, "members", id))
        self.autosave.flush()
        return added

    def _dismiss(self, id: str) -> None:
        self._form.set("members", tuple(other for other in self.party.members if other != id))

    def _choose_members(self) -> None:
        kinds = f"Characters (*{SUFFIX} *.json *.pdf)"
        self.take_dropped(
            file_dialogs.files_to_open(self, "Add characters", kinds, self.services.folder)
        )

    def _show_page(self, page: int) -> None:
        self._stack.setCurrentIndex(page)
        self._switch.select(page)
        self._refresh()

    def _refresh(self) -> None:
        self._form.refresh()
        self._print_button.setEnabled(bool(self.party.members))
        if self.isVisible() and self._stack.currentIndex() == _Page.MEMBERS:
            self._show_members()

    def _show_members(self) -> None:
        """Make the members' cards again, if anything that they show has changed."""
        members = self.members()
        absences = {id: self._why_absent(id) for id, member in members.items() if member is None}
        if absences:
            self._try_again.start()
        # Typing the party's name mustn't make every card again.
        to_show = (members, absences, edits.put(self.party, "name", ""))
        if to_show == self._cards_show:
            return
        if self._cards:
            discard(self._cards)
        cards = [self._card(id, member) for id, member in members.items()]
        if cards:
            spare = [QWidget() for _ in range(_LEAST_CELLS - len(cards))]
            self._cards = Grid(*cards, *spare, least=17)
        else:
            self._cards = label(_EMPTY, "empty")
        self._cards_show = to_show
        self._rows.insertWidget(0, self._cards)

    def _card(self, id: str, member: PartyMember | None) -> QWidget:
        open_it, dismiss = partial(self._members.open, id), partial(self._dismiss, id)
        if member is None:
            in_library = self._members.locate(id) is not None
            return missing_card(*self._why_absent(id), open_it if in_library else None, dismiss)
        evaluation = evaluate_member(self.game.rules(), self.party, member.character)
        return member_card(self.game, member.character, evaluation, open_it, dismiss)

    def _why_absent(self, id: str) -> _Absence:
        if (location := self._members.locate(id)) and location.path:
            try:
                location.load(self.services.games)
            except HerofolioError as error:
                words = f"Still a member, but the file won't open: {cause_of(error)}"
                return _Absence(location.path.stem, words)
        for card in self.services.catalogue.index.cards.values():
            if card.id == id and card.place == BIN:
                words = "This member is in the bin. Restore it on the Start tab."
                return _Absence(card.title, words)
        words = "This member isn't in your library. Drop the character's file here."
        return _Absence("Missing", words)
