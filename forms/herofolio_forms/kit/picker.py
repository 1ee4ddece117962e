"""A searchable list that drops from a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QFont, QKeyEvent, QPainter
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
from herofolio_forms.kit.basics import button, label, styled
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import fill
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.text.order import Search
from herofolio_rules.text.wording import joined, tidy

_DETAILS = Qt.ItemDataRole.UserRole
_PAUSE_MS = 250
_LONGEST_SUMMARY, _LONGEST_TAG = 300, 60
_STEPS = {
    Qt.Key.Key_Up.value: -1,
    Qt.Key.Key_Down.value: 1,
    Qt.Key.Key_PageUp.value: -6,
    Qt.Key.Key_PageDown.value: 6,
}
_ModelIndex = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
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
    """Each item is a title and a tag, over a summary."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_TwoLines(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, title: str, summary: str, tag: str) -> None:
        item = QListWidgetItem(title, self)
        summary = tidy(summary[:_LONGEST_SUMMARY])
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


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _ModelIndex) -> QSize:
        return QSize(em(10), em(3.4))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _ModelIndex) -> None:
        summary, tag = index.data(_DETAILS)
        panel = QStyle.PrimitiveElement.PE_PanelItemViewItem
        option.widget.style().drawPrimitive(panel, option, painter, option.widget)
        area = option.rect.adjusted(GAP, em(0.4), -GAP, -em(0.4))
        strong, small = QFont(option.font), QFont(option.font)
        strong.setWeight(QFont.Weight.DemiBold)
        small.setPixelSize(em(0.88))
        align, palette = Qt.AlignmentFlag, QApplication.palette()

        def write(words: str, where: Qt.AlignmentFlag, width: int) -> int:
            metrics = painter.fontMetrics()
            words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, width)
            painter.drawText(area, where | Qt.TextFlag.TextSingleLine, words)
            return metrics.horizontalAdvance(words)

        painter.save()
        painter.setFont(small)
        painter.setPen(palette.text().color())
        painter.setOpacity(0.78)
        write(summary, align.AlignBottom, area.width())
        taken = write(tag, align.AlignRight, area.width() // 2)
        painter.setOpacity(1)
        painter.setFont(strong)
        write(index.data(), align.AlignTop, area.width() - taken - GAP)
        painter.restore()
