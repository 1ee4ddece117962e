"""A searchable list that drops from a button."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, clipped, label, styled
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import fill
from herofolio_forms.look.lengths import GAP, em, small_font
from herofolio_rules.records import record
from herofolio_rules.text.order import Search
from herofolio_rules.text.wording import joined, tidy

_DETAILS = Qt.ItemDataRole.UserRole
_PAUSE_MS = 250
_LONGEST_SUMMARY, _LONGEST_TAG = 300, 60
# Measuring more summaries than this would slow the search, so each then gets a single line.
_MOST_MEASURED = 200
_TITLE_EMS, _PADDING_EMS = 1.4, 0.45
_WRAPPED = Qt.TextFlag.TextWordWrap
_STEPS = {
    Qt.Key.Key_Up.value: -1,
    Qt.Key.Key_Down.value: 1,
    Qt.Key.Key_PageUp.value: -6,
    Qt.Key.Key_PageDown.value: 6,
}
_ModelIndex = QModelIndex | QPersistentModelIndex


@record
class Offer:
    """One line of a picker. `take` is called if the player chooses it."""

    title: str
    summary: str
    # Where it comes from, or what it costs.
    tag: str
    take: Callable[[], object]


def picker(
    caption: str, offers: Callable[[], Sequence[Offer]], icon: str = "plus", empty: str = ""
) -> QPushButton:
    """Make a button that drops a list of `offers`, or the words `empty` if there are none."""
    widget = button(caption, lambda: Picker(widget, offers(), empty).show(), icon, "quiet")
    return widget


class OfferList(QListWidget):
    """Each item is a title and a tag, over a summary that wraps."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_TitleAndSummary(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, title: str, summary: str, tag: str) -> None:
        item = QListWidgetItem(title, self)
        self.setUniformItemSizes(self.count() > _MOST_MEASURED)
        summary = tidy(clipped(summary, _LONGEST_SUMMARY))
        item.setData(_DETAILS, [summary, tag[:_LONGEST_TAG]])
        item.setData(Qt.ItemDataRole.AccessibleTextRole, joined(". ", title, tag, summary))


class Picker(QFrame):
    """The open list, under its search box."""

    def __init__(self, opener: QWidget, offers: Sequence[Offer], empty: str) -> None:
        super().__init__(opener, Qt.WindowType.Popup)
        styled(self, "popup").setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._offers = offers
        self.search = search_box("Search", self._filter)
        self.list = OfferList("Choices")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.itemClicked.connect(self._take)
        self._nothing = label("Nothing matches." if offers else empty, "empty")
        fill(QVBoxLayout(self), self.search, (self.list, 1), (self._nothing, 1), margins=GAP)
        # The cursor stays in the search box, so the choice that Enter would take has to be said.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._say_choice)
        self.setAccessibleName(opener.accessibleName())
        self.search.setAccessibleDescription("Up and Down choose, and Enter takes it.")
        self._filter("")
        self.search.setFocus()
        self._place_under(opener)

    def _place_under(self, opener: QWidget) -> None:
        room = opener.screen().availableGeometry()
        wanted = QSize(em(34), em(27) if self._offers else em(10))
        self.resize(wanted.boundedTo(room.size()).boundedTo(opener.window().size()))
        corner = opener.mapToGlobal(QPoint(0, opener.height()))
        self.move(
            max(room.left(), min(corner.x(), room.right() - self.width())),
            max(room.top(), min(corner.y(), room.bottom() - self.height())),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _STEPS.get(event.key())) and self._shown:
            self._move_choice(step)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._shown:
            self._take()
        else:
            super().keyPressEvent(event)

    def _move_choice(self, step: int) -> None:
        """The arrow keys go round from one end to the other, and the Page keys stop there."""
        row, count = self.list.currentRow() + step, len(self._shown)
        if abs(step) == 1:
            self.list.setCurrentRow(row % count)
        else:
            self.list.setCurrentRow(max(0, min(row, count - 1)))
        self._pause.start()

    def _filter(self, query: str) -> None:
        search = Search(query)
        found = [o for o in self._offers if search.finds(f"{o.title} {o.summary} {o.tag}")]
        self._shown = sorted(found, key=lambda offer: not search.begins(offer.title))
        self.list.clear()
        for offer in self._shown:
            self.list.add(offer.title, offer.summary, offer.tag)
        self.list.setCurrentRow(0)
        self.list.setVisible(bool(found))
        self._nothing.setVisible(not found)
        self._pause.start()

    def _say_choice(self) -> None:
        if self._shown:
            words = self.list.currentItem().data(Qt.ItemDataRole.AccessibleTextRole)
            announce(self, f"{self.list.currentRow() + 1} of {len(self._shown)}: {words}")
        else:
            announce(self, self._nothing.text())

    def _take(self) -> None:
        offer = self._shown[self.list.currentRow()]
        self.close()
        offer.take()


class _TitleAndSummary(QStyledItemDelegate):
    def __init__(self, offers: OfferList) -> None:
        super().__init__(offers)
        self._list = offers

    def sizeHint(self, option: QStyleOptionViewItem, index: _ModelIndex) -> QSize:
        summary, _ = index.data(_DETAILS)
        metrics = QFontMetrics(small_font())
        height = metrics.height()
        if not self._list.uniformItemSizes():
            room = QRect(0, 0, max(em(10), self._list.viewport().width() - 2 * GAP), 0)
            height = metrics.boundingRect(room, _WRAPPED, summary).height() if summary else 0
        return QSize(em(10), em(_TITLE_EMS + 2 * _PADDING_EMS) + height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _ModelIndex) -> None:
        summary, tag = index.data(_DETAILS)
        panel = QStyle.PrimitiveElement.PE_PanelItemViewItem
        option.widget.style().drawPrimitive(panel, option, painter, option.widget)
        area = option.rect.adjusted(GAP, em(_PADDING_EMS), -GAP, 0)
        below = area.adjusted(0, em(_TITLE_EMS), 0, 0)
        strong = QFont(option.font)
        strong.setWeight(QFont.Weight.DemiBold)
        painter.save()
        painter.setFont(small_font())
        painter.setPen(QApplication.palette().text().color())
        painter.setOpacity(0.78)
        if self._list.uniformItemSizes():
            _write_line(painter, below, summary, Qt.AlignmentFlag.AlignLeft, below.width())
        else:
            painter.drawText(below, _WRAPPED, summary)
        taken = _write_line(painter, area, tag, Qt.AlignmentFlag.AlignRight, area.width() // 2)
        painter.setOpacity(1)
        painter.setFont(strong)
        room = area.width() - taken - GAP
        _write_line(painter, area, index.data(), Qt.AlignmentFlag.AlignLeft, room)
        painter.restore()


def _write_line(
    painter: QPainter, area: QRect, words: str, side: Qt.AlignmentFlag, most: int
) -> int:
    """Write one line at the top of `area`, at `most` so wide, and return its width."""
    metrics = painter.fontMetrics()
    words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, most)
    painter.drawText(area, side | Qt.TextFlag.TextSingleLine, words)
    return metrics.horizontalAdvance(words)
