"""The list of all that a game has, from which the author turns to a page."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from herofolio_forms.kit.basics import icon
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, em, small_font
from herofolio_forms.workshop.open_game import OpenGame, Page
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import ENCOUNTERS, WHOLE_GAME, Part
from herofolio_rules.game_editing.spots import plain
from herofolio_rules.text.wording import joined

_Index = QModelIndex | QPersistentModelIndex
_LONGEST_NAME = 100


class _Line(NamedTuple):
    """A heading has no page."""

    page: Part | Page | None
    title: str
    icon: str = ""
    # What it comes to for the trial character.
    figure: str = ""
    is_wrong: bool = False


class Outline(QListWidget):
    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self._game = game
        # It is never shown. The style sheet gives it the colour of a mistake.
        self.warning = icon("warning-fill", "sign")
        self.warning.setParent(self)
        self.warning.hide()
        self.lines: list[_Line] = []
        self.setAccessibleName("What the game has")
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._choose)
        # From a page inside the current one, a click leads back out.
        self.clicked.connect(lambda index: self._choose(index.row()))
        self.activated.connect(lambda index: self._choose(index.row()))

    def display(self, page: Part | Page) -> None:
        """Bring the lines up to date, and mark the one that `page` is on."""
        lines = self._lines()
        self.blockSignals(True)
        if lines != self.lines:
            self._show_lines(lines)
        if isinstance(page, Part) and page.place[2:]:
            page = self._game.draft.part_at(page.place[:2])
        if isinstance(page, Part) and page.kind is kinds.STEP:
            page = Page.STEPS
        pages = [line.page for line in lines]
        self.setCurrentRow(pages.index(page) if page in pages else -1)
        self.blockSignals(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would make the first line the current one, and so turn the page."""
        self.blockSignals(True)
        super().focusInEvent(event)
        self.blockSignals(False)

    def _show_lines(self, lines: list[_Line]) -> None:
        self.lines = lines
        while self.count() > len(lines):
            self.takeItem(self.count() - 1)
        while self.count() < len(lines):
            self.addItem(QListWidgetItem())
        usable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        for row, line in enumerate(lines):
            item = self.item(row)
            item.setText(line.title)
            item.setFlags(usable if line.page else Qt.ItemFlag.NoItemFlags)
            more = joined(". ", line.figure, "It has a mistake" if line.is_wrong else "")
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, more)
        self.doItemsLayout()

    def _choose(self, row: int) -> None:
        if row >= 0 and (page := self.lines[row].page):
            self._game.show(page)

    def _lines(self) -> list[_Line]:
        game, draft = self._game, self._game.draft
        wrong = {plain(mistake.place)[:depth] for mistake in game.mistakes for depth in (1, 2)}
        lines = [_Line(WHOLE_GAME, kinds.GAME.noun, kinds.GAME.icon)]
        if game.base.title:
            lines.append(
                _Line(Page.BOOK, "The book's numbers", "book-bookmark", "", ("labels",) in wrong)
            )
        lines += [
            _Line(Page.STEPS, "Steps", "list-numbers", "", ("steps",) in wrong),
            _Line(Page.SHEET, "The sheet", "layout", "", ("sheet",) in wrong),
        ]
        if not game.base.title or draft.get(ENCOUNTERS.place):
            lines.append(_Line(ENCOUNTERS, "Encounters", "sword", "", ENCOUNTERS.place in wrong))
        for kind in kinds.THINGS:
            if parts := draft.parts(WHOLE_GAME, kind):
                lines.append(_Line(None, kind.plural))
            for part in parts:
                figure = game.trial.total(part) if game.trial else ""
                name = game.name_of(part)[:_LONGEST_NAME]
                lines.append(_Line(part, name, kind.icon, figure, part.place in wrong))
        return lines


class _Painter(QStyledItemDelegate):
    def __init__(self, outline: Outline) -> None:
        super().__init__(outline)
        self._outline = outline

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(em(4), em(2.05))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        outline, line = self._outline, self._outline.lines[index.row()]
        area, middle = option.rect.adjusted(GAP, 0, -GAP, 0), Qt.AlignmentFlag.AlignVCenter
        text, faint = outline.palette().text().color(), outline.palette().placeholderText().color()
        painter.save()
        if line.page is None:
            painter.setFont(small_font(QFont.Weight.DemiBold))
            painter.setPen(faint)
            painter.drawText(area.adjusted(0, 0, 0, -2), Qt.AlignmentFlag.AlignBottom, line.title)
            painter.restore()
            return
        panel = QStyle.PrimitiveElement.PE_PanelItemViewItem
        outline.style().drawPrimitive(panel, option, painter, outline)
        metrics = painter.fontMetrics()
        last = glyph("warning-fill") if line.is_wrong else line.figure
        last = metrics.elidedText(last, Qt.TextElideMode.ElideRight, em(4))
        outline.warning.ensurePolished()
        painter.setPen(outline.warning.palette().windowText().color() if line.is_wrong else faint)
        painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, last)
        painter.setPen(faint)
        painter.drawText(area.translated(0, 2), middle, glyph(line.icon))
        area.adjust(em(1.6), 0, -metrics.horizontalAdvance(last) - 2, 0)
        painter.setPen(text)
        title = metrics.elidedText(line.title, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, middle, title)
        painter.restore()
