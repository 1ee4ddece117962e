"""Arranging the steps, or the sheet: cards that are dragged between lanes, or moved by keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import (
    Elided,
    connect_button,
    cut_short,
    escape_ampersands,
    label,
    set_caption,
    styled,
    tool,
)
from herofolio_forms.kit.buttons import Button
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import column, fill, flow, row
from herofolio_forms.kit.menus import pop_menu
from herofolio_forms.kit.steady import area_of
from herofolio_forms.look.lengths import GAP, em
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.field import SourceForm
from herofolio_forms.workshop.open_game import OpenGame
from herofolio_forms.workshop.thing_page import page_heading
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import checked_type
from herofolio_rules.game_editing import arranging, kinds
from herofolio_rules.game_editing.arranging import Arrangement, Board, Card
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft

_HEADINGS = {
    Board.STEPS: ("list-numbers", "Steps", "Each is one page of making a character."),
    Board.SHEET: ("layout", "The sheet", "The boxes in a row stand side by side."),
}
_HOW = "Drag a card, click it, or move it with the arrow keys."
_UNPLACED = "Left to Herofolio"
_FIRST = {
    Board.STEPS: "1. Character, where the player gives a name",
    Board.SHEET: "At the top: the character's name",
}
_BOOKS_FIRST = {
    Board.STEPS: "These follow the book's own steps",
    Board.SHEET: "These stand under the book's own numbers",
}
_OURS = "What is here goes in its usual place."
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}

# The rows that a character's sheet has beyond the author's own, as keys and groups.
UsualRows = Callable[[Character], Sequence[Sequence[str]]]


class _Lane(QFrame):
    """`index` is None for the cards that the author leaves to us."""

    def __init__(self, index: int | None, title: str) -> None:
        super().__init__()
        self.index, self.title = index, title
        self.cards: list[_CardButton] = []


class BoardPage(QFrame):
    """It shows the lanes that we would make too. They are written out once any is changed."""

    def __init__(
        self, form: SourceForm, game: OpenGame, board: Board, usual_rows: UsualRows
    ) -> None:
        super().__init__()
        self._game, self._board, self._usual_rows = game, board, usual_rows
        self._draft = game.draft
        self._at = ("steps",) if board is Board.STEPS else ("sheet",)
        # In the order of the page: the author's, a new one, and then ours.
        self._lanes: list[_Lane] = []
        self._ghost: QLabel | None = None
        mark, title, blurb = _HEADINGS[board]
        lanes = built_from(form, self._state, self._build)
        fill(QVBoxLayout(self), page_heading(mark, title, f"{blurb} {_HOW}"), lanes, gap=12)

    def drag(self, card: "_CardButton", spot: QPoint) -> None:
        """Show `card` at a `spot` on the screen, and light the lane that would take it."""
        if self._ghost is None:
            self._ghost = QLabel(self.window())
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._ghost.setPixmap(card.grab())
            self._ghost.show()
        self._ghost.move(self.window().mapFromGlobal(spot) - card.rect().center())
        if area := area_of(self):
            inside = checked_type(area.widget(), QWidget).mapFromGlobal(spot)
            area.ensureVisible(inside.x(), inside.y(), 0, em(1.5))
        for lane in self._lanes:
            restyle(lane, changed=lane is self._lane_at(spot))

    def drop(self, card: "_CardButton", spot: QPoint) -> None:
        if self._ghost:
            self._ghost.deleteLater()
            self._ghost = None
        for each in self._lanes:
            restyle(each, changed=False)
        if lane := self._lane_at(spot):
            others = [each for each in lane.cards if each is not card]
            self._place(card, lane, sum(each.is_before(spot) for each in others))

    def nudge(self, card: "_CardButton", across: int, down: int) -> None:
        lane = next(each for each in self._lanes if card in each.cards)
        if across and lane.index is not None:
            self._place(card, lane, max(0, lane.cards.index(card) + across))
        elif down:
            # A card that has a lane to itself would only make the same lane again.
            is_alone = len(lane.cards) == 1
            position = self._lanes.index(lane) + down
            if is_alone and down > 0 and position == len(self._lanes) - 2:
                position += 1
            if 0 <= position < len(self._lanes):
                self._place(card, self._lanes[position], len(self._lanes[position].cards))

    def offer_lanes(self, card: "_CardButton") -> None:
        choices: dict[str, Callable[[], object]] = {
            escape_ampersands(lane.title): partial(self._place, card, lane, len(lane.cards))
            for lane in self._lanes
            if card not in lane.cards
        }
        pop_menu(card, choices)

    def _place(self, card: "_CardButton", lane: _Lane, position: int) -> None:
        game, name, had_focus = self._game, card.card.name, card.hasFocus()
        placed = arranging.place_card(self._draft, self._board, name, lane.index, position)
        if placed != self._draft:
            game.edit(placed, self._at)
        for now in self._lanes:
            for moved in now.cards:
                if had_focus and moved.card.name == name:
                    moved.setFocus()
                    lead_to(moved, if_hidden=True)
                    announce(moved, now.title)

    def _lane_at(self, spot: QPoint) -> _Lane | None:
        return next((x for x in self._lanes if x.rect().contains(x.mapFromGlobal(spot))), None)

    def _state(self) -> tuple[Arrangement, list[str]]:
        game = self._game
        self._draft = draft = self._written_out()
        shown = arranging.arrangement(draft, game.base, self._board)
        if self._board is Board.SHEET:
            return shown, [f"Row {number}" for number in range(1, len(shown.lanes) + 1)]
        steps = enumerate(draft.parts(WHOLE_GAME, kinds.STEP), 1 if game.base.title else 2)
        return shown, [f"{number}. {cut_short(draft.name_of(step), 20)}" for number, step in steps]

    def _written_out(self) -> Draft:
        game = self._game
        if game.mistakes or not (game.trial and game.character):
            return game.draft
        if self._board is Board.STEPS:
            return arranging.with_usual_steps(game.draft, game.trial.program)
        return arranging.with_usual_rows(game.draft, self._usual_rows(game.character))

    def _build(self, _form: SourceForm, state: tuple[Arrangement, list[str]]) -> QWidget:
        shown, titles = state
        new = "A new step" if self._board is Board.STEPS else "A new row"
        self._lanes = [
            *(
                self._lane(i, titles[i], cards, self._tools(i, titles))
                for i, cards in enumerate(shown.lanes)
            ),
            styled(self._lane(len(titles), new, [], []), "dropzone"),
            styled(self._lane(None, _UNPLACED, shown.unplaced, []), "dropzone"),
        ]
        first = _BOOKS_FIRST if self._game.base.title else _FIRST
        return column(label(first[self._board], "caption"), *self._lanes, gap=6)

    def _lane(
        self, index: int | None, title: str, cards: list[Card], tools: list[QWidget]
    ) -> _Lane:
        lane = styled(_Lane(index, title), "lane")
        lane.setAccessibleName(title)
        lane.cards = [_CardButton(self, card, title) for card in cards]
        body = [flow(*lane.cards)] if cards else []
        if index is None or not cards:
            body.append(label(_OURS if index is None else "Drop a card here.", "small"))
        words = column(Elided(title, "caption"), *body, gap=4)
        fill(QHBoxLayout(lane), (words, 1), row(*tools, gap=0), gap=2, margins=(12, GAP, 4, 10))
        return lane

    def _tools(self, index: int, titles: list[str]) -> list[QWidget]:
        title = titles[index]
        up = tool("arrow-up", f"Move {title} up", partial(self._move_lane, index, -1))
        down = tool("arrow-down", f"Move {title} down", partial(self._move_lane, index, 1))
        up.setEnabled(index > 0)
        down.setEnabled(index < len(titles) - 1)
        if self._board is Board.SHEET:
            return [up, down]
        return [tool("pencil-simple", f"Edit {title}", partial(self._edit_step, index)), up, down]

    def _edit_step(self, index: int) -> None:
        game, step = self._game, self._draft.parts(WHOLE_GAME, kinds.STEP)[index]
        if step not in game.draft.every_part:
            game.edit(self._draft, self._at)
        game.show(step)

    def _move_lane(self, index: int, step: int) -> None:
        self._game.edit(arranging.move_lane(self._draft, self._board, index, step), self._at)


class _CardButton(Button):
    def __init__(self, page: BoardPage, card: Card, lane: str) -> None:
        super().__init__()
        self._page, self.card = page, card
        self._held_at: QPoint | None = None
        self._is_dragged = False
        set_caption(styled(self, "piece"), cut_short(card.label, 12), card.icon)
        self.setAccessibleDescription(f"In {lane}. The arrow keys move it.")
        connect_button(self, lambda: page.offer_lanes(self))
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def is_before(self, spot: QPoint) -> bool:
        """Whether it is read before a `spot` on the screen."""
        inside = self.mapFromGlobal(spot)
        return inside.y() > self.height() or (inside.y() >= 0 and inside.x() > self.width() // 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._held_at = event.globalPosition().toPoint() if is_left else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.globalPosition().toPoint()
        if self._held_at is None:
            return
        if (spot - self._held_at).manhattanLength() >= QApplication.startDragDistance():
            self._is_dragged = True
        if self._is_dragged:
            self.setDown(False)
            self._page.drag(self, spot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, self._is_dragged, self._held_at = self._is_dragged, False, None
        super().mouseReleaseEvent(event)
        if was_dragged:
            self._page.drop(self, event.globalPosition().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ACROSS or key in _DOWN:
            self._page.nudge(self, _ACROSS.get(key, 0), _DOWN.get(key, 0))
        else:
            super().keyPressEvent(event)
