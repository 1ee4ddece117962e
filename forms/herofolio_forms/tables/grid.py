"""How a table looks, in the editor and in the preview of a paste."""

import html
from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import Property, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from herofolio_forms.kit.basics import clipped, named, styled
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.records import record
from herofolio_rules.tables.columns import Column, NumberColumn, TickColumn

Index = QModelIndex | QPersistentModelIndex
# The role under which a model gives each cell's `CellLook`.
CELL_LOOK = Qt.ItemDataRole.UserRole
ROW_EMS = 2.4
MARK_EMS = 1.8
_LONGEST_LINE, _LONGEST_TIP = 300, 1500
_MOST_MEASURED = 60
# The icon font stands its icons on the baseline, above the middle of the words beside them.
_ICON_DROP = 0.14


class CellTone(Enum):
    PLAIN = auto()
    STRONG = auto()
    FAINT = auto()
    WRONG = auto()


@record
class CellLook:
    """What one cell shows."""

    words: str = ""
    tone: CellTone = CellTone.PLAIN
    is_centred: bool = False
    # An icon at its right, for a cell that opens something.
    mark: str = ""
    # A box in place of the words.
    ticked: bool | None = None
    tip: str = ""

    @property
    def line(self) -> str:
        return " · ".join(filter(None, clipped(self.words, _LONGEST_LINE).splitlines()))

    def data(self, role: int) -> object:
        """What a model answers for this cell."""
        if role == CELL_LOOK:
            return self
        if role == Qt.ItemDataRole.DisplayRole:
            return self.words
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self.tip
        if role == Qt.ItemDataRole.ToolTipRole and (self.tip or len(self.words) > 12):
            lines = html.escape(clipped(self.tip or self.words, _LONGEST_TIP))
            return "<qt>" + lines.replace("\n", "<br>") + "</qt>"
        return None


def is_centred(column: Column | None) -> bool:
    return isinstance(column, NumberColumn | TickColumn)


def _colour(name: str) -> Property:
    """A colour that the style sheet sets."""

    def get(grid: "CellGrid") -> QColor:
        return grid.colours.get(name, QColor())

    def put(grid: "CellGrid", colour: QColor) -> None:
        grid.colours[name] = colour

    return Property(QColor, get, put)


class CellGrid(QTableView):
    """Rows with a line under each. Tab leaves it, and the arrow keys move inside it."""

    ink = _colour("ink")
    faint = _colour("faint")
    rule = _colour("rule")
    tint = _colour("tint")
    accent = _colour("accent")
    bad = _colour("bad")

    def __init__(self, name: str) -> None:
        super().__init__()
        self.colours: dict[str, QColor] = {}
        styled(named(self, name), "table")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)

    def width_of_cells(self, column: int) -> int:
        """How wide the column's first cells would like to be, in pixels."""
        model, metrics = self.model(), QFontMetrics(_strong(self.font()))
        rows = range(min(model.rowCount(), _MOST_MEASURED))
        looks: list[CellLook] = [model.index(row, column).data(CELL_LOOK) for row in rows]
        widths = (
            metrics.horizontalAdvance(look.line) + (em(MARK_EMS) if look.mark else 0)
            for look in looks
        )
        return max(widths, default=0) + 3 * GAP

    def set_widths(self, widths: Sequence[int], roomy: Sequence[int]) -> None:
        """Give the columns `widths`, and share any spare room among the `roomy` ones."""
        self.verticalHeader().setDefaultSectionSize(em(ROW_EMS))
        share, rest = divmod(max(0, self.viewport().width() - sum(widths)), len(roomy))
        for column, width in enumerate(widths):
            extra = (share if column in roomy else 0) + (rest if column == roomy[-1] else 0)
            self.setColumnWidth(column, width + extra)


class CellPainter(QStyledItemDelegate):
    """Paints each cell's `CellLook`."""

    def __init__(self, grid: CellGrid) -> None:
        super().__init__(grid)
        self._colours = grid.colours

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look: CellLook = index.data(CELL_LOOK)
        area, colours = option.rect, self._colours
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, colours["tint"])
        painter.setPen(colours["rule"])
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        if look.ticked is None:
            self._paint_words(painter, area.adjusted(GAP + 2, 0, -GAP - 2, 0), look, option.font)
        else:
            self._paint_tick(painter, area, look.ticked, option.font)
        if option.state & QStyle.StateFlag.State_HasFocus:
            self._outline(painter, area, QPen(colours["accent"], 2))
        elif look.tone is CellTone.WRONG:
            self._outline(painter, area, QPen(colours["bad"], 2, Qt.PenStyle.DashLine))
        painter.restore()

    def _paint_words(self, painter: QPainter, area: QRect, look: CellLook, font: QFont) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
        if look.mark:
            painter.setPen(self._colours["faint"])
            level = area.translated(0, em(_ICON_DROP))
            painter.drawText(level, middle | Qt.AlignmentFlag.AlignRight, glyph(look.mark))
            area = area.adjusted(0, 0, -em(MARK_EMS - 0.4), 0)
        colour = {CellTone.FAINT: "faint", CellTone.WRONG: "bad"}.get(look.tone, "ink")
        painter.setPen(self._colours[colour])
        painter.setFont(_strong(font) if look.tone is CellTone.STRONG else font)
        line = painter.fontMetrics().elidedText(
            look.line, Qt.TextElideMode.ElideRight, area.width()
        )
        side = Qt.AlignmentFlag.AlignHCenter if look.is_centred else Qt.AlignmentFlag.AlignLeft
        painter.drawText(area, middle | side, line)

    def _paint_tick(self, painter: QPainter, area: QRect, ticked: bool, font: QFont) -> None:
        large = QFont(font)
        large.setPixelSize(em(1.3))
        painter.setFont(large)
        painter.setPen(self._colours["accent" if ticked else "faint"])
        box = glyph("check-square-fill" if ticked else "square")
        painter.drawText(area.translated(0, em(_ICON_DROP)), Qt.AlignmentFlag.AlignCenter, box)

    def _outline(self, painter: QPainter, area: QRect, pen: QPen) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen)
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -2), 6, 6)


def _strong(font: QFont) -> QFont:
    strong = QFont(font)
    strong.setWeight(QFont.Weight.DemiBold)
    return strong
