"""One card of the library. They are painted and not built, so a thousand cost no more than ten."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QTextLayout
from PySide6.QtWidgets import QApplication

from herofolio_assets.identity import Identity
from herofolio_desktop.dates import day_of
from herofolio_desktop.library.cards import BIN, LibraryCard
from herofolio_desktop.start_screen.card_kinds import CHARACTER, ENCOUNTER, PARTY
from herofolio_forms.kit.monograms import paint_monogram
from herofolio_forms.kit.pictures import paint_cover, paint_portrait
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import em
from herofolio_forms.look.theme import Theme

Align = Qt.AlignmentFlag

GUTTER = 12
_WHITE = "#ffffff"


class CardState(NamedTuple):
    """What the foot of a card says."""

    icon: str
    words: str
    # The name of one of the theme's colours.
    colour: str


# By the card's `level`.
_CHARACTER_STATES = {
    "": CardState("check-circle-fill", "Ready to play", "good"),
    "todo": CardState("circle-half", "Not finished", "todo"),
    "error": CardState("warning-fill", "Breaks a rule", "error"),
}
# By the card's `kind`. Any other is a game's own kind of opponent.
_KIND_ICONS = {PARTY: "users-three", ENCOUNTER: "sword"}


def state_of(card: LibraryCard) -> CardState:
    """Return what most needs saying about a card."""
    if not card.game:
        return CardState("warning-fill", "Can't be opened", "error")
    if card.twins:
        return CardState("warning-fill", f"In {card.twins + 1} files", "todo")
    if card.place == BIN:
        return CardState("trash", "In the bin", "muted")
    if card.kind != CHARACTER:
        return CardState(_icon_of(card), card.kind.title(), "muted")
    return _CHARACTER_STATES[card.level]


def _icon_of(card: LibraryCard) -> str:
    return _KIND_ICONS.get(card.kind, "paw-print")


def game_line(game: Identity | None) -> str:
    """Return the line under a card's title. A file that can't be read has no game."""
    return game.title if game else "Left as it is"


def menu_corner(cell: QRect) -> QRect:
    """Return where a click opens the card's menu."""
    return QRect(cell.right() - GUTTER - em(2.8), cell.top(), em(2.8), em(2.8))


def picture_area(cell: QRect) -> QRectF:
    frame = _frame(cell)
    return QRectF(frame.left(), frame.top(), frame.height() * 0.8, frame.height())


def _frame(cell: QRect) -> QRectF:
    return QRectF(cell).adjusted(1.5, 1.5, -GUTTER - 0.5, -GUTTER - 0.5)


@cache
def _font(pixels: int, bold: bool) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def _break_once(text: str, width: int) -> tuple[str, str]:
    """Split `text` into what fits on one line of small print, and the rest."""
    layout = QTextLayout(text, _font(em(0.88), False))
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(width)
    cut = 2 * line.textLength()  # Qt counts in UTF-16, at two bytes each.
    layout.endLayout()
    units = text.encode("utf-16-le", "replace")
    first, rest = (part.decode("utf-16-le", "replace") for part in (units[:cut], units[cut:]))
    return first.strip(), rest.strip()


class CardPainter:
    """Paints one card. `game` is None for a file that can't be read."""

    def __init__(
        self, painter: QPainter, theme: Theme, card: LibraryCard, game: Identity | None
    ) -> None:
        self._painter, self._card, self._game = painter, card, game
        self._colours = theme.colours(self._game.accent if self._game else None)

    def paint(self, cell: QRect, portrait: QImage | None, hovered: bool, focused: bool) -> None:
        painter, colours = self._painter, self._colours
        frame, picture = _frame(cell), picture_area(cell)
        outline = QPainterPath()
        outline.addRoundedRect(frame, 12, 12)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, QColor(colours["surface"]))
        self._picture(picture, outline, portrait)
        edge = QColor(colours["accent" if hovered or focused else "line"])
        painter.strokePath(outline, QPen(edge, 3 if focused else 1.5))
        self._words(frame.adjusted(picture.width() + 14, 11, -12, -10).toRect())
        self._write(glyph("dots-three-bold"), menu_corner(cell), "muted", 1.4, Align.AlignCenter)
        painter.restore()

    def _picture(self, area: QRectF, outline: QPainterPath, portrait: QImage | None) -> None:
        painter, game, card = self._painter, self._game, self._card
        box = QPainterPath()
        box.addRect(area)
        shape = outline.intersected(box)
        # A portrait that is still to be read keeps its place empty. One that can't be read is null.
        pictured = bool(card.thumbnail) if portrait is None else not portrait.isNull()
        if pictured or not game:
            painter.fillPath(shape, QColor(self._colours["tint"]))
            paint_portrait(painter, shape, portrait)
        elif card.kind == CHARACTER:
            paint_monogram(painter, shape, game, card.name, card.id or card.name)
        else:
            paint_cover(painter, shape, game)
        if not game:
            self._write(glyph("file-x"), area.toRect(), "muted", 3, Align.AlignCenter)
        elif card.kind != CHARACTER and not pictured:
            mark = glyph(f"{_icon_of(card)}-fill")
            self._write(mark, area.toRect(), _WHITE, 3.4, Align.AlignCenter)

    def _words(self, area: QRect) -> None:
        card, state = self._card, state_of(self._card)
        self._write(card.title, area.adjusted(0, 0, -em(1.8), 0), "text", 1.15, bold=True)
        self._write(game_line(self._game), area.translated(0, em(1.5)), "accent", bold=True)
        first, rest = _break_once(card.line, area.width())
        self._write(first, area.translated(0, em(3.0)), "muted")
        self._write(rest, area.translated(0, em(4.15)), "muted")
        used = self._write(
            f"{glyph(state.icon)}  {state.words}", area, state.colour, align=Align.AlignBottom
        )
        day = day_of(card.changed)
        if used + self._painter.fontMetrics().horizontalAdvance(day) + em(1) < area.width():
            self._write(day, area, "faint", align=Align.AlignBottom | Align.AlignRight)

    def _write(
        self,
        text: str,
        area: QRect,
        colour: str,
        size: float = 0.88,
        align: Align = Align.AlignTop,
        *,
        bold: bool = False,
    ) -> int:
        """Write one line, cut short if need be. Returns its width."""
        painter = self._painter
        painter.setFont(_font(em(size), bold))
        painter.setPen(QColor(self._colours.get(colour, colour)))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        return painter.drawText(area, align, text).width()
