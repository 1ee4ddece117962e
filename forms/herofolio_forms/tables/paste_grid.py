"""The preview's table, with a list above each column that says where it goes."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTableView, QVBoxLayout, QWidget

from herofolio_forms.kit.basics import Elided, styled
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import column, discard, fill, scrolling
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.tables.cell_boxes import CellBoxes
from herofolio_forms.tables.grid import CellGrid, is_centred
from herofolio_forms.tables.paste_model import LEADING, TICK, PasteModel
from herofolio_rules.tables.answers import PasteAnswers
from herofolio_rules.tables.columns import Column
from herofolio_rules.tables.pasting import Paste, PasteProblem
from herofolio_rules.tables.sources import PastedColumn
from herofolio_rules.tables.splitting import column_letter

_Trigger = QTableView.EditTrigger
_TICK_EMS, _NUMBER_EMS = 2.4, 3.4


class _Rows(CellGrid):
    def __init__(self, cells: PasteModel, resized: Callable[[], None]) -> None:
        super().__init__("The rows as they were read")
        self._cells, self._resized = cells, resized
        self.setModel(cells)
        self.horizontalHeader().hide()
        self.setEditTriggers(
            _Trigger.DoubleClicked | _Trigger.AnyKeyPressed | _Trigger.EditKeyPressed
        )
        self.setAccessibleDescription("Space leaves a row out. Type over a cell to correct it.")
        self.clicked.connect(self._toggle_by_click)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._cells.toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resized()

    def _toggle_by_click(self, index: QModelIndex) -> None:
        if index.column() == TICK:
            self._cells.toggle(index)


class _Heading(QFrame):
    """A pasted column's heading, above the choice of where it goes."""

    def __init__(self, send: Callable[[int, Column | None], None]) -> None:
        super().__init__()
        self._send, self._index = send, 0
        self._targets: list[Column | None] = []
        self._caption, self.box = Elided("", "caption"), Dropdown("", self._choose)
        fill(QVBoxLayout(self), self._caption, self.box, gap=GAP // 2, margins=(2, GAP // 2))
        self._caption.setIndent(GAP)

    def display(self, source: PastedColumn, columns: tuple[Column, ...]) -> None:
        new = [source.new] if source.new else []
        self._index, self._targets = source.index, [*columns, *new, None]
        self._caption.setText(source.heading or f"Column {column_letter(source.index)}")
        labels = [each.label for each in columns] + [f"New: {each.label}" for each in new]
        self.box.offer([*labels, "Leave out", *(["Choose…"] if source.is_open else [])])
        is_open = source.is_open
        self.box.setCurrentIndex(
            len(self._targets) if is_open else self._targets.index(source.target)
        )
        self.box.setAccessibleName(f"Where {source.name} goes")
        self.box.setAccessibleDescription(self.box.accessibleName())
        restyle(self.box, wrong=is_open)

    @property
    def wanted_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.box.currentText()) + em(3.4)

    def _choose(self, place: int) -> None:
        if place < len(self._targets):
            self._send(self._index, self._targets[place])


class PasteGrid(QFrame):
    def __init__(self, paste: Paste, answer: Callable[[PasteAnswers], None]) -> None:
        super().__init__()
        self._paste, self._answer = paste, answer
        self._headings: list[_Heading] = []
        self._cells = PasteModel(self, paste, answer)
        self._corner, headings = QWidget(), QWidget()
        self._line = fill(QHBoxLayout(headings), self._corner, None, gap=0)
        self._strip = sized(scrolling(headings), height=4.9)
        self._strip.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.grid = _Rows(self._cells, self._fit_columns)
        self.boxes = CellBoxes(self.grid, self._cells, None)
        self.grid.setItemDelegate(self.boxes)
        above, below = self._strip.horizontalScrollBar(), self.grid.horizontalScrollBar()
        below.valueChanged.connect(above.setValue)
        above.valueChanged.connect(below.setValue)
        rows = column(self.grid, look="row")
        fill(QVBoxLayout(styled(self, "card")), self._strip, (rows, 1), gap=0, margins=GAP // 2)

    def display(self, paste: Paste) -> None:
        self._paste = paste
        while len(self._headings) > len(paste.sources):
            discard(self._headings.pop())
        while len(self._headings) < len(paste.sources):
            self._headings.append(heading := _Heading(self._send))
            heading.box.installEventFilter(self)
            self._line.insertWidget(len(self._headings), heading)
        for heading, source in zip(self._headings, paste.sources, strict=True):
            heading.display(source, paste.table.columns)
        self._cells.display(paste)
        self._fit_columns()

    def lead_to(self, problem: PasteProblem) -> None:
        """Put the keyboard where `problem` can be fixed."""
        indices = [source.index for source in self._paste.sources]
        across = indices.index(problem.index) if problem.index in indices else 0
        if problem.line is not None:
            down = [line.number for line in self._paste.lines].index(problem.line)
            self.grid.setCurrentIndex(self._cells.index(down, LEADING + across))
            self.grid.setFocus()
        elif self._headings:
            self._headings[across].box.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QWidget):
            self._strip.ensureWidgetVisible(watched, GAP, 0)
        return False

    def _send(self, index: int, target: Column | None) -> None:
        self._answer(self._paste.answers.sending(index, target))

    def _fit_columns(self) -> None:
        widths = [em(_TICK_EMS), em(_NUMBER_EMS)]
        self._corner.setFixedWidth(sum(widths))
        for place, heading in enumerate(self._headings, LEADING):
            wanted = max(heading.wanted_width, self.grid.width_of_cells(place), em(7.5))
            widths.append(min(wanted, em(16)))
        sources = enumerate(self._paste.sources, LEADING)
        roomy = [place for place, source in sources if not is_centred(source.target)]
        self.grid.set_widths(widths, roomy or [len(widths) - 1])
        for place, heading in enumerate(self._headings, LEADING):
            heading.setFixedWidth(self.grid.columnWidth(place))
        # So that both scroll as far.
        self._line.setContentsMargins(0, 0, self.grid.width() - self.grid.viewport().width(), 0)
