"""The grid of cards. They are painted and not built, so that a thousand cost no more than ten."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from herofolio_desktop.games import GAMES
from herofolio_desktop.library.index import Card
from herofolio_forms.icons import glyph
from herofolio_forms.kit.pictures import paint_emblem, paint_portrait, thumbnail
from herofolio_forms.theme import GAP, Theme, em

Index = QModelIndex | QPersistentModelIndex
Align = Qt.AlignmentFlag

_STATES = {
    "": ("check-circle-fill", "Ready to play", "good"),
    "todo": ("circle-half", "Not finished", "todo"),
    "error": ("warning-fill", "Breaks a rule", "error"),
}


def title_of(card: Card) -> str:
    return card.name or f"Unnamed {card.kind}"


def state_of(card: Card) -> tuple[str, str, str]:
    """An icon, words, and a colour's name."""
    if not card.game:
        return ("warning-fill", "Can't be opened", "error")
    return (
        _STATES[card.level]
        if card.kind == "character"
        else ("users-three", card.kind.title(), "muted")
    )


class CardView(QListView):
    chosen = Signal(object)
    # A card, and where on the screen its menu belongs.
    menu_wanted = Signal(object, QPoint)

    def __init__(self, theme: Theme, thumbnails: Path) -> None:
        super().__init__()
        self.cards: Sequence[Card] = ()
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setItemDelegate(_CardPainter(self, theme, thumbnails))
        self.setAccessibleName("Your characters")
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

    @property
    def current(self) -> Card | None:
        row = self.currentIndex().row()
        return self.cards[row] if row >= 0 else None

    def display(self, cards: Sequence[Card]) -> None:
        if cards == self.cards:
            return
        current, scrolled = self.current, self.verticalScrollBar().value()
        self.cards = cards
        # These are what a screen reader says.
        self._names.setStringList(
            [f"{title_of(c)}, {_game_of(c)}, {state_of(c)[1]}" for c in cards]
        )
        files = [card.file for card in cards]
        if current and current.file in files:
            self.setCurrentIndex(self._names.index(files.index(current.file)))
        self.verticalScrollBar().setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        self.setGridSize(QSize(width // max(1, width // em(22)), em(9)))
        super().resizeEvent(event)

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

    def _offer_menu(self, spot: QPoint) -> None:
        if (index := self.indexAt(spot)).isValid():
            self.menu_wanted.emit(self.cards[index.row()], self.viewport().mapToGlobal(spot))


def menu_corner(cell: QRect) -> QRect:
    return QRect(cell.right() - GAP - em(2.8), cell.top(), em(2.8), em(2.8))


def _game_of(card: Card) -> str:
    return GAMES[card.game].title if card.game else "Left as it is"


class _CardPainter(QStyledItemDelegate):
    def __init__(self, view: CardView, theme: Theme, thumbnails: Path) -> None:
        super().__init__(view)
        self._view, self._theme, self._thumbnails = view, theme, thumbnails

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card = self._view.cards[index.row()]
        game = GAMES.get(card.game)
        colours = self._theme.colours(game.accent if game else None)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        marked = focused or option.state & QStyle.StateFlag.State_MouseOver
        frame = QRectF(option.rect).adjusted(1.5, 1.5, -GAP - 1.5, -GAP - 1.5)
        picture = QRectF(frame.adjusted(10, 10, 0, -10))
        picture.setWidth(picture.height() * 0.8)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(QPen(QColor(colours["accent" if marked else "line"]), 2 if focused else 1))
        painter.setBrush(QColor(colours["surface"]))
        painter.drawRoundedRect(frame, 12, 12)
        portrait = thumbnail(self._thumbnails / card.thumbnail) if card.thumbnail else None
        paint_portrait(painter, picture, portrait, colours["tint"])
        if game and not portrait:
            paint_emblem(
                painter, picture.adjusted(em(1), 0, -em(1), 0), game.emblem, colours["accent"]
            )
        words = frame.adjusted(picture.width() + 22, 10, -12, -10).toRect()

        def write(
            text: str, area: QRect, colour: str, size: float, flags: int, bold: bool = False
        ) -> None:
            font = QFont(option.font)
            font.setPixelSize(em(size))
            font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
            painter.setFont(font)
            painter.setPen(QColor(colours[colour]))
            room = round(area.width() * (1.7 if flags & Qt.TextFlag.TextWordWrap else 1))
            painter.drawText(
                area,
                flags,
                painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room),
            )

        mark, state, colour = state_of(card)
        line = QRect(words.left(), words.top() + em(2.9), words.width(), em(2.3))
        write(title_of(card), words.adjusted(0, 0, -em(1.6), 0), "text", 1.15, Align.AlignTop, True)
        write(
            _game_of(card), words.adjusted(0, em(1.5), 0, 0), "accent", 0.88, Align.AlignTop, True
        )
        write(card.line, line, "muted", 0.88, Qt.TextFlag.TextWordWrap)
        write(f"{glyph(mark)}  {state}", words, colour, 0.88, Align.AlignBottom)
        write(glyph("dots-three-bold"), menu_corner(option.rect), "muted", 1.4, Align.AlignCenter)
        if not game:
            write(glyph("file-x"), picture.toRect(), "muted", 3, Align.AlignCenter)
        painter.restore()
