"""A party: the GM's screen, with its members as they stand, and the table's choices."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from herofolio_desktop.dialogs import file_dialogs
from herofolio_desktop.games.game import Game
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.names import SUFFIX
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.game_card import game_card
from herofolio_desktop.tabs.party.choices import table_choices
from herofolio_desktop.tabs.party.intake import PartyIntake
from herofolio_desktop.tabs.party.members import PartyMember, PartyMembers
from herofolio_desktop.tabs.party.panel import PartyPanel
from herofolio_desktop.tabs.party.roster import Roster
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.beginning import begin_encounter
from herofolio_desktop.workspace.game_changes import ask_about_game, post_game_notice
from herofolio_desktop.workspace.interface import Workspace
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.kit.basics import button, clipped, set_caption, set_tip
from herofolio_forms.kit.choices import unbound_chip
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, discard, fill, flow, row, scrolling
from herofolio_forms.kit.picker import Picker
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.kit.segments import Segments
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Side
from herofolio_rules.documents.party import Party
from herofolio_rules.evaluation.parties import newcomer, party_rules
from herofolio_rules.text.wording import joined, tidy

_LONGEST_NAME = 60
_PAGE_TITLES = ("Members", "The table's choices")
_NOBODY_ELSE = "Your library has no other character for this game. An example joins it once saved."


class _Page(IntEnum):
    MEMBERS = 0
    CHOICES = 1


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
        rules = party_rules(workspace.services.games.of(party).rules())
        super().__init__(workspace, rules, party, file, new=new)
        self._body = self._make_body()
        self._layout = fill(QVBoxLayout(self), self.banners, (self._body, 1), gap=0)
        self.document.changed.connect(self._refresh)
        self.history.indexChanged.connect(self._refresh)
        self.services.catalogue.changed.connect(self._refresh)
        self.services.games_changed.connect(self._games_changed)
        post_game_notice(workspace, self, self.play_by)
        self._show_page(_Page.CHOICES if new else _Page.MEMBERS)

    @property
    def party(self) -> Party:
        return self.document.character

    def take_first_focus(self) -> None:
        focus = self if self.party.name else self.name_field
        focus.setFocus()

    def members(self) -> dict[str, PartyMember | None]:
        """Return each member as it is now, by its id, or None if it is gone or can't be read."""
        return self._members.find()

    def new_member(self) -> None:
        """Start a character from the table's choices, and list it among the members."""
        character = edits.with_new_id(newcomer(self.game.rules(), self.party))
        if self._members.enrol(character.id or ""):
            self.workspace.open_document(character, new=True).save()

    def play_by(self, game: Game) -> None:
        """Show what `game` would change for the members, and change to it if the GM agrees."""
        finish_typing(self)
        members = [member.character for member in self._members.present()]
        if not members or ask_about_game(self.workspace, members, game):
            self._members.play_by(game)

    def take_dropped(self, paths: list[Path]) -> list[Path]:
        others = PartyIntake(self.workspace, self, self._members).take(paths)
        if len(others) < len(paths):
            self._show_page(_Page.MEMBERS)
        return others

    def print(self) -> None:
        self._print_members(screen_only=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a small window the lesser buttons keep to their icons, and leave room for members."""
        roomy = self.width() > em(70)
        self.panel.setFixedWidth(max(em(16), min(em(26), round(self.width() * 0.26))))
        for caption, icon, widget in self._lesser_buttons:
            set_caption(widget, caption if roomy else "", icon)
            set_tip(widget, "" if roomy else caption)

    def showEvent(self, event: QShowEvent) -> None:
        self.services.catalogue.refresh()
        self._refresh()

    def _make_body(self) -> QWidget:
        self._members = PartyMembers(self)
        packs, play = self.services.packs(self.game), self.game.party_play()
        choose_game = partial(game_card, self.workspace, self.play_by)
        host = Host(packs, self.services.tell, game_card=choose_game)
        self._form = Form(self.document, host)
        self._lesser_buttons: list[_LesserButton] = []
        self._roster = Roster(self.game, play, self._members)
        header = region(self._make_header(), "The party")
        print_screen = partial(self._print_members, screen_only=True)
        self.panel = PartyPanel(
            self._form, play, self._members, self._start_encounter, print_screen
        )
        choices = table_choices(self._form, packs, self._members.flip_rule, self._print_blanks)
        pages = QFrame()
        self._stack = QStackedLayout(pages)
        roster = region(scrolling(self._roster), _PAGE_TITLES[_Page.MEMBERS])
        self._stack.addWidget(row((roster, 1), self.panel, gap=0))
        self._stack.addWidget(region(scrolling(choices), _PAGE_TITLES[_Page.CHOICES]))
        self._roster.try_again.timeout.connect(self._refresh)
        return column(header, (pages, 1), gap=0)

    def _rebuild(self) -> None:
        page = self._stack.currentIndex()
        self.document.rules = party_rules(self.game.rules())
        discard(self._body)
        self._body = self._make_body()
        self._layout.addWidget(self._body, 1)
        self._fit()
        self._show_page(page)
        post_game_notice(self.workspace, self, self.play_by)

    def _games_changed(self) -> None:
        post_game_notice(self.workspace, self, self.play_by)
        self._refresh()

    def _make_header(self) -> QWidget:
        self._switch = Segments(
            *((title, "") for title in _PAGE_TITLES), choose=self._show_page, roomy=True
        )
        for segment in self._switch.buttons:
            segment.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.name_field = text(self._form, "name", "The party's name", "Name the party", bare=True)
        self._library_button = self._add_lesser_button(
            "From the library", "books", self._offer_library
        )
        self._add_lesser_button("Random member", "dice-five", self._add_random)
        self._add_lesser_button("Add their files…", "download-simple", self._choose_members)
        send = partial(self.workspace.do, "send")
        self._add_lesser_button("Send to the players…", "paper-plane-tilt", send)
        self._print_button = self._add_lesser_button("Print all", "printer", self.print)
        hint = "Hides the members' traits and problems, so that more of them fit."
        self._brief = unbound_chip("Numbers only", self._roster.toggle_details, hint)
        policy = self._brief.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._brief.setSizePolicy(policy)
        return column(
            row(Picture(self.game.emblem, 2.4), (self.name_field, 1), self._brief, self._switch),
            flow(
                button("New character for this party", self.new_member, "user-plus", "primary"),
                *(each.widget for each in self._lesser_buttons),
            ),
            margins=(2 * GAP, GAP),
            look="header",
        )

    def _add_lesser_button(
        self, caption: str, icon: str, action: Callable[[], object]
    ) -> QPushButton:
        widget = button(caption, action, icon, "quiet")
        self._lesser_buttons.append(_LesserButton(caption, icon, widget))
        return widget

    def _start_encounter(self) -> None:
        from herofolio_desktop.tabs.encounter.view import EncounterView

        tab = begin_encounter(self.workspace, self.game, self._name_for_an_encounter())
        if isinstance(tab, EncounterView):
            tab.add(self.party.members, Side.PARTY)

    def _name_for_an_encounter(self) -> str:
        """A campaign has many, and a GM in a hurry names none of them."""
        self.services.catalogue.refresh_now()
        taken = {card.title for card in self.services.catalogue.index.in_library()}
        taken |= {tab.document.character.name for tab in self.workspace.open_tabs}
        party = clipped(tidy(self.party.name), _LONGEST_NAME)
        names = (joined(" of ", f"Encounter {number}", party) for number in count(1))
        return next(name for name in names if name not in taken)

    def _offer_library(self) -> None:
        self._show_page(_Page.MEMBERS)
        Picker(self._library_button, self._members.offers(), _NOBODY_ELSE).show()

    def _add_random(self) -> None:
        self._show_page(_Page.MEMBERS)
        self._members.add_random()

    def _print_members(self, *, screen_only: bool) -> None:
        finish_typing(self)
        if members := self._members.present():
            characters = tuple(member.character for member in members)
            paper, title = self.services.paper, self.party.name
            job = Job(characters, paper, summary=True, screen_only=screen_only, title=title)
            inputs = [member.path for member in members if member.path]
            PrintDialog(self, self.services, job, self.suggested_path(".pdf"), inputs).run()

    def _print_blanks(self) -> None:
        finish_typing(self)
        start = newcomer(self.game.rules(), self.party)
        job = Job((self.game.played_as,), self.services.paper, guide=True, newcomer=start)
        PrintDialog(self, self.services, job, self.suggested_path(".pdf")).run()

    def _choose_members(self) -> None:
        kinds = f"Characters (*{SUFFIX} *.json *.pdf *.html)"
        self.take_dropped(
            file_dialogs.files_to_open(self, "Add characters", kinds, self.services.folder)
        )

    def _show_page(self, page: int) -> None:
        self._stack.setCurrentIndex(page)
        self._switch.select(page)
        self._brief.setVisible(page == _Page.MEMBERS)
        self._refresh()

    def _refresh(self) -> None:
        self._form.refresh()
        self._print_button.setEnabled(bool(self.party.members))
        if self.isVisible() and self._stack.currentIndex() == _Page.MEMBERS:
            self._roster.refresh(self.party)
