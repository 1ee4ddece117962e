"""The grid of cards, by mouse and by keyboard."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.start_screen.card_painter import (
    CardPainter,
    game_line,
    menu_corner,
    picture_area,
    state_of,
)
from herofolio_desktop.start_screen.thumbnails import Thumbnails
from herofolio_forms.kit.focus import region
from herofolio_forms.look.lengths import em
from herofolio_forms.look.theme import Theme

_ModelIndex = QModelIndex | QPersistentModelIndex


class CardView(QListView):
    # The card that was clicked, or on which Enter was pressed.
    chosen = Signal(object)
    # A card, and where on the screen its menu belongs.
    menu_wanted = Signal(object, QPoint)

    def __init__(self, theme: Theme, games: GameRegistry, thumbnails: Path) -> None:
        super().__init__()
        self.games = games
        self.cards: Sequence[LibraryCard] = ()
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self._thumbnails = Thumbnails(thumbnails)
        self.setItemDelegate(_Delegate(self, theme, self._thumbnails))
        region(self, "Your characters")
        self.setAccessibleDescription("Enter opens one, and Space shows what else can be done.")
        self.setProperty("look", "cards")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(em(2))
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def current(self) -> LibraryCard | None:
        row = self.currentIndex().row()
        return self.cards[row] if row >= 0 else None

    def display(self, cards: Sequence[LibraryCard]) -> None:
        """Show these cards, and keep the current one and the scrolling as they are."""
        if cards == self.cards:
            return
        current, scrolled = self.current, self.verticalScrollBar().value()
        self.cards = cards
        self._names.setStringList([self._spoken_name(card) for card in cards])
        files = [card.file for card in cards]
        if current and current.file in files:
            self.setCurrentIndex(self._names.index(files.index(current.file)))
        self.verticalScrollBar().setValue(scrolled)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._thumbnails.begin_paint()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        self.setGridSize(QSize(width // max(1, width // em(23)), em(9.6)))
        super().resizeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.currentIndex())  # A screen reader names the selected one.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        spot = event.position().toPoint()
        index = self.indexAt(spot)
        if (
            index.isValid()
            and index == self.currentIndex()
            and event.button() == Qt.MouseButton.LeftButton
        ):
            if menu_corner(self.visualRect(index)).contains(spot):
                self.menu_wanted.emit(self.current, event.globalPosition().toPoint())
            else:
                self.chosen.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current:
            self.chosen.emit(self.current)
        elif event.key() == Qt.Key.Key_Space:
            self._offer_menu(self.visualRect(self.currentIndex()).center())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self._offer_menu(event.pos() if by_mouse else self.visualRect(self.currentIndex()).center())

    def _spoken_name(self, card: LibraryCard) -> str:
        """Return what a screen reader says for a card."""
        return f"{card.title}, {game_line(card.played_by(self.games))}, {state_of(card).words}"

    def _offer_menu(self, spot: QPoint) -> None:
        if (index := self.indexAt(spot)).isValid():
            self.menu_wanted.emit(self.cards[index.row()], self.viewport().mapToGlobal(spot))


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: CardView, theme: Theme, thumbnails: Thumbnails) -> None:
        super().__init__(view)
        self._view, self._theme, self._thumbnails = view, theme, thumbnails
        # The rows that were painted without their portrait, to be painted again one at a time.
        self._waiting: set[int] = set()
        self._next = QTimer(self, interval=1)
        self._next.timeout.connect(self._repaint_one)

    def sizeHint(self, option: QStyleOptionViewItem, index: _ModelIndex) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _ModelIndex) -> None:
        card, portrait = self._view.cards[index.row()], None
        if card.thumbnail:
            size = picture_area(option.rect).size() * painter.device().devicePixelRatio()
            portrait = self._thumbnails.fitted(card.thumbnail, size.toSize())
            if portrait is None:
                self._waiting.add(index.row())
                self._next.start()
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        game = card.played_by(self._view.games)
        CardPainter(painter, self._theme, card, game).paint(option.rect, portrait, hovered, focused)

    def _repaint_one(self) -> None:
        self._waiting.remove(row := min(self._waiting))
        self._view.viewport().update(self._view.visualRect(self._view.model().index(row, 0)))
        if not self._waiting:
            self._next.stop()
