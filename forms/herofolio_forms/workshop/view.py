"""The whole workshop: the game's outline, the open page, its mistakes, and the trial character."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from herofolio_forms.binding.form import Form, Host
from herofolio_forms.builder.verdict import ALL_GOOD, SIGNS
from herofolio_forms.kit.basics import Elided, Pressable, button, icon, set_tip
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, discard, fill, row, scrolling
from herofolio_forms.kit.steady import lay_out_now
from herofolio_forms.kit.unfinished import finish_typing, has_unfinished_typing
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.board import BoardPage, UsualRows
from herofolio_forms.workshop.field import SourceForm, Subject
from herofolio_forms.workshop.open_game import OpenGame, Page
from herofolio_forms.workshop.other_pages import add_page, book_page
from herofolio_forms.workshop.outline import Outline
from herofolio_forms.workshop.thing_page import ThingPage
from herofolio_forms.workshop.trial_pane import Side, TrialPane
from herofolio_rules.evaluation.results import Level
from herofolio_rules.game_editing.arranging import Board
from herofolio_rules.game_editing.draft import WHOLE_GAME, Part
from herofolio_rules.game_editing.mistake_words import in_authors_words
from herofolio_rules.game_editing.spots import plain
from herofolio_rules.game_files.mistakes import Found
from herofolio_rules.text.wording import counted

# In ems. In a narrower window, the trial takes the place of the page while it is shown.
_ROOM_FOR_ALL = 71
_TRIALS_SHARE, _ANY_WIDTH = 0.46, 100_000


class Surroundings(NamedTuple):
    """What the workshop needs of the program around it."""

    host: Host
    # The buttons in the footer.
    actions: Sequence[QWidget]
    # Gives the ids of all other games.
    taken_ids: Callable[[], list[str]]
    usual_rows: UsualRows
    show_tutorial: Callable[[], object]


class Workshop(QFrame):
    def __init__(self, game: OpenGame, trial: TrialPane, around: Surroundings) -> None:
        super().__init__()
        self._game, self.trial, self._around = game, trial, around
        self._form: SourceForm = Form(game.document, around.host)
        # One of these two says which page is open.
        self._subject: Subject | None = None
        self._page = Page.ADD
        # Where the open thing came among all things, and their number, before the last change.
        self._position = (0, 0)
        self._is_turning = False
        self._trial_wanted: bool | None = None
        self._is_enlarged = False
        self.outline = Outline(game)
        self._title, self._kind = Elided("", "name"), Elided("", "small")
        top = column(self._title, self._kind, gap=0, margins=(GAP + 1, 4, GAP, 4))
        self.add = button("Add something", partial(game.show, Page.ADD), "plus", "wide")
        self.add.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        adding = column(self.add, margins=(0, 0, GAP - 3, 2))
        self._sidebar = column(
            top, adding, (self.outline, 1), gap=4, margins=(GAP, GAP, 3, 0), look="sidebar"
        )
        self.area = region(scrolling(QFrame(), "The page"), "The page")
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._verdict = Pressable("", self.go_to_mistake, "bare")
        self._sign, self._words = icon("", "inline"), Elided()
        fill(self._verdict.content, self._sign, (self._words, 1), margins=(GAP, 6))
        footer = row(
            (self._verdict, 1), *around.actions, margins=(GAP, GAP, 12, GAP), look="footer"
        )
        self._panes = row(region(self._sidebar, "The game"), (self.area, 1), (trial, 99), gap=0)
        fill(QVBoxLayout(self), (self._panes, 1), region(footer, "Mistakes and actions"), gap=0)
        sized(self, least_width=34, least_height=13)
        game.changed.connect(self._refresh)
        game.wanted.connect(self.show_page)
        game.revisited.connect(self._revisit)
        self._open(self.page)

    @property
    def page(self) -> Part | Page:
        return self._subject.part if self._subject else self._page

    def show_page(self, page: Part | Page, is_new: bool = False) -> None:
        if self.area.isHidden() and not self._is_enlarged:
            self.toggle_trial()
        if page != self.page:
            finish_typing(self.area)
            self._open(
                page if isinstance(page, Page) else self._game.draft.part_at(page.place), is_new
            )

    def toggle_trial(self) -> None:
        self._trial_wanted = self.trial.isHidden()
        self._fit()

    def enlarge_sheet(self, enlarged: bool) -> None:
        """Let the trial's sheet take all the room, or give it back."""
        self._is_enlarged = enlarged
        self._fit()
        self.trial.turn_to(Side.SHEET)
        lay_out_now()  # The pages go on to scroll, for which they must know their new size.

    def settle_names(self) -> None:
        """Call this before the game can reach a character."""
        if self._subject:
            self._subject.settle_name()

    def hideEvent(self, event: QHideEvent) -> None:
        self.settle_names()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _revisit(self, page: Part | Page) -> None:
        """Leaving the page would make what is half typed count, as a step within the undo."""
        if not has_unfinished_typing(self.area):
            self.show_page(page)

    def _fit(self) -> None:
        self._sidebar.setVisible(not self._is_enlarged)
        if self._is_enlarged:
            self.area.hide()
            self.trial.setMaximumWidth(_ANY_WIDTH)
            self.trial.show()
            return
        is_roomy = self.width() >= em(_ROOM_FOR_ALL)
        shown = is_roomy if self._trial_wanted is None else self._trial_wanted
        self._sidebar.setFixedWidth(em(15.5 if self.width() > em(85) else 13.5))
        share = max(em(29), round((self.width() - self._sidebar.width()) * _TRIALS_SHARE))
        self.trial.setMaximumWidth(share if is_roomy else _ANY_WIDTH)
        self.area.setVisible(is_roomy or not shown)
        self.trial.setVisible(shown)

    def _open(self, page: Part | Page, is_new: bool = False) -> None:
        game = self._game
        self._is_turning = True
        had_focus = self.area.isAncestorOf(self.window().focusWidget() or self)
        if had_focus:
            self.area.setFocus()  # Or Qt would hand it to whatever comes next.
        self._form = Form(game.document, self._around.host)
        self._subject = Subject(game, page, is_new) if isinstance(page, Part) else None
        self._page = page if isinstance(page, Page) else self._page
        content = self._content()
        holder = column(content, None, margins=(2 * GAP + 4, 2 * GAP, GAP, 2 * GAP))
        old = self.area.takeWidget()
        old.setParent(self)  # It must outlive the click on one of its buttons.
        discard(old)
        self.area.setWidget(sized(holder, most_width=50))
        holder.setAutoFillBackground(False)
        self.area.scroll_to_top()
        self._is_turning = False
        self._refresh()
        if is_new and isinstance(content, ThingPage) and content.name:
            content.name.box.setFocus()
            content.name.box.selectAll()
        self._turn_trial(page)

    def _content(self) -> QWidget:
        if self._subject:
            return ThingPage(self._form, self._subject, self._around.taken_ids)
        match self._page:
            case Page.ADD:
                return add_page(self._game, self._around.show_tutorial)
            case Page.BOOK:
                return book_page(self._form, self._game)
        board = Board.STEPS if self._page is Page.STEPS else Board.SHEET
        return BoardPage(self._form, self._game, board, self._around.usual_rows)

    def _turn_trial(self, page: Part | Page) -> None:
        if page is Page.STEPS:
            self.trial.turn_to(Side.FORM)
        elif page in (Page.SHEET, WHOLE_GAME):
            self.trial.turn_to(Side.SHEET)
        elif isinstance(page, Part) and page.place[1:]:
            draft = self._game.draft
            self.trial.lead_to(draft.key_of(draft.part_at(page.place[:2])))

    def _refresh(self) -> None:
        game, every = self._game, self._game.draft.every_part
        if self._is_turning:
            return
        if self._subject and self._subject.part not in every:
            self._open(self._in_place_of(self._subject.part))
            return
        self._position = (every.index(self._subject.part) if self._subject else 0, len(every))
        self._form.refresh()
        self.outline.display(self.page)
        restyle(self.add, current=self.page is Page.ADD)
        self._title.setText(game.name_of(WHOLE_GAME))
        self._kind.setText(
            f"A hack of {game.base.title}" if game.base.title else "A game of your own"
        )
        self._show_verdict()

    def _in_place_of(self, gone: Part) -> Part | Page:
        """The same thing under another name or as another kind, or else what it was in."""
        draft, (index, count) = self._game.draft, self._position
        nearest = draft.part_at(gone.place)
        if nearest.place != gone.place and count == len(draft.every_part):
            same = draft.every_part[index]
            nearest = same if same.kind is gone.kind else nearest
        return nearest if nearest.place else Page.ADD

    def _show_verdict(self) -> None:
        mistakes = self._game.mistakes
        words = "No mistakes. It is ready to play."
        if mistakes:
            first = mistakes[0]
            part = self._game.draft.part_at(first.place)
            where = f"{self._game.name_of(part)}: " if part.place else ""
            count = f"{counted(len(mistakes), 'mistake')}. " if mistakes[1:] else ""
            words = f"{count}{where}{in_authors_words(self._game.draft, first)}"
        (SIGNS[Level.ERROR] if mistakes else ALL_GOOD).show_on(self._sign)
        self._words.setText(words)
        self._verdict.setAccessibleName(f"Go to the mistake. {words}" if mistakes else words)
        set_tip(self._verdict, words if mistakes else "")

    def go_to_mistake(self) -> None:
        """Go to the first, or from there on to the next."""
        pages = list(dict.fromkeys(map(self._page_of, self._game.mistakes)))
        if pages:
            following = pages.index(self.page) + 1 if self.page in pages else 0
            self.show_page(pages[following % len(pages)])

    def _page_of(self, mistake: Found) -> Part | Page:
        match plain(mistake.place):
            case ("sheet", *_):
                return Page.SHEET
            case ("labels", *_) if self._game.base.title:
                return Page.BOOK
        return self._game.draft.part_at(mistake.place)
