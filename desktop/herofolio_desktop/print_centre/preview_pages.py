"""The real PDF, page under page, drawn again a moment after each change."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.preview_packets import PreviewReply, PreviewRequest
from herofolio_desktop.print_centre.renderer import Renderer
from herofolio_forms.kit.announcing import announce
from herofolio_forms.look.lengths import GAP, em

# How long to wait for more typing, or for more scrolling, before asking for pages.
_PAUSE_MS = 120
_SCROLL_PAUSE_MS = 30
_ZOOMS = (0.5, 0.75, 1, 1.5, 2, 3)
MARGIN = 2 * GAP
_NEARLY_ALL = 0.9
_SHADOW = QColor(0, 0, 0, 28)
# An enlarged page is at least this wide, and at least this many times as wide as it was.
_READABLE_EMS, _LEAST_ENLARGEMENT = 68, 1.4
_ENLARGING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class PreviewPages(QAbstractScrollArea):
    """Only the pages in view are asked for and kept, however many there are."""

    changed = Signal()
    enlarged_changed = Signal(bool)

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self.setViewport(QWidget())  # Asking for Qt's own would load every kind of widget.
        self._renderer = renderer
        # The job to show, and the one that the images are of, which lags behind it.
        self.job: Job | None = None
        self.drawn_job: Job | None = None
        self.images: dict[int, QImage] = {}
        self.warnings: tuple[str, ...] = ()
        self.count = 0
        self.zoom = 1.0
        # Whether to turn to the page that a new job changes.
        self.follows_edits = False
        # A page's width while it is enlarged, in ems.
        self._enlarged_ems: float | None = None
        self._height_to_width = 11 / 8.5  # Letter, until the first page has come.
        self._last_step = self._page_step
        self._asked: PreviewRequest | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)
        renderer.drawn.connect(self._receive)
        self.setAccessibleName("Preview of the sheet")
        self.setAccessibleDescription("A picture of what will be printed. Enter enlarges it.")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.viewport().setToolTip("Click to enlarge")

    @property
    def enlarged(self) -> bool:
        return self._enlarged_ems is not None

    @property
    def current(self) -> int:
        """The page that is being looked at, counted from 0."""
        bar = self.verticalScrollBar()
        if bar.maximum() and bar.value() == bar.maximum():
            return self.count - 1
        return (bar.value() + self._page_step // 3) // self._page_step

    def show_job(self, job: Job) -> None:
        """Have `job` drawn: at once if it is the first, and otherwise after a pause."""
        first = self.job is None
        self.job = job
        self._pause.start(0 if first else _PAUSE_MS)

    def turn(self, pages: int) -> None:
        """Scroll forward by a number of pages, or back if it is negative."""
        self.verticalScrollBar().setValue((self.current + pages) * self._page_step)
        announce(self, f"Page {self.current + 1} of {self.count}")

    def step_zoom(self, steps: int) -> None:
        """Zoom in, or out if `steps` is negative, and stay at the same place."""
        index = max(0, min(len(_ZOOMS) - 1, _ZOOMS.index(self.zoom) + steps))
        self.zoom = _ZOOMS[index]
        self._update_scroll_bars()

    def toggle_enlarged(self, at: int = 0) -> None:
        """Enlarge the pages for reading, or stop. What is `at` pixels from the top stays there."""
        bar = self.verticalScrollBar()
        pages_down = (bar.value() + at) / self._page_step
        self.zoom = 1.0
        if self.enlarged:
            self._enlarged_ems = None
        else:
            wider = _LEAST_ENLARGEMENT * self._page_size.width() / em(1)
            self._enlarged_ems = max(_READABLE_EMS, wider)
        self.viewport().setToolTip("" if self.enlarged else "Click to enlarge")
        self.enlarged_changed.emit(self.enlarged)
        self._update_scroll_bars()
        bar.setValue(round(pages_down * self._page_step) - at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.toggle_enlarged(round(event.position().y()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would undo its first."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENLARGING_KEYS or (event.key() == Qt.Key.Key_Escape and self.enlarged):
            self.toggle_enlarged()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_scroll_bars()

    def resume(self) -> None:
        """Ask again, as another preview may have taken this one's turn."""
        self._asked = None
        self._pause.start(0)

    def showEvent(self, event: QShowEvent) -> None:
        self.resume()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._view_changed()

    def paintEvent(self, event: QPaintEvent) -> None:
        page = self._page_size
        left = max(MARGIN, (self.viewport().width() - page.width()) // 2)
        left -= self.horizontalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index in self._pages_in_view():
                if index >= max(1, self.count):
                    break
                top = MARGIN + index * self._page_step - self.verticalScrollBar().value()
                place = QRect(left, top, page.width(), page.height())
                painter.fillRect(place.adjusted(-1, -1, 1, 3), _SHADOW)
                if index in self.images:
                    painter.drawImage(place, self.images[index])
                else:
                    painter.fillRect(place, Qt.GlobalColor.white)

    @property
    def _page_size(self) -> QSize:
        fitting = max(em(8), self.viewport().width() - MARGIN - GAP // 2)
        width = round((em(self._enlarged_ems) if self._enlarged_ems else fitting) * self.zoom)
        return QSize(width, round(width * self._height_to_width))

    @property
    def _page_step(self) -> int:
        """From the top of one page to the top of the next."""
        return self._page_size.height() + MARGIN

    def _pages_in_view(self) -> range:
        top = self.verticalScrollBar().value()
        return range(
            top // self._page_step, (top + self.viewport().height()) // self._page_step + 1
        )

    def _update_scroll_bars(self) -> None:
        """Fit the bars to the pages, and stay at the same place if those have changed size."""
        view = self.viewport().size()
        pages_down = self.verticalScrollBar().value() / self._last_step
        self._last_step = self._page_step
        for bar, whole, seen in (
            (self.verticalScrollBar(), MARGIN + self.count * self._page_step, view.height()),
            (self.horizontalScrollBar(), MARGIN + self._page_size.width(), view.width()),
        ):
            bar.setRange(0, max(0, whole - seen))
            bar.setPageStep(seen)
            bar.setSingleStep(em(2))
        self.verticalScrollBar().setValue(round(pages_down * self._page_step))
        self._view_changed()

    def _view_changed(self) -> None:
        self.viewport().update()
        self.changed.emit()
        if not self._pause.isActive():
            self._pause.start(_SCROLL_PAUSE_MS)

    def _ask(self) -> None:
        if self.job and self.isVisible():
            width = round(self._page_size.width() * self.devicePixelRatioF())
            looked_at = self.current if self._is_edit(self.job) else None
            request = PreviewRequest(self.job, self._pages_in_view(), width, looked_at)
            if request != self._asked:
                self._asked = request
                self._renderer.ask(request)

    def _is_edit(self, job: Job) -> bool:
        """Whether `job` is the drawn one after an edit, and not on other paper, say."""
        drawn = self.drawn_job
        if not (self.follows_edits and drawn):
            return False
        return job.subjects != drawn.subjects and job.options == drawn.options

    def _receive(self, request: PreviewRequest, reply: PreviewReply) -> None:
        if request is not self._asked:
            return
        self.drawn_job = request.job
        self.warnings = reply.warnings
        self.count = len(reply.sizes)
        self.images = {
            index: QImage(page.data, page.width, page.height, QImage.Format.Format_RGB32).copy()
            for index, page in reply.pages.items()
        }
        if reply.sizes:
            width, height = reply.sizes[0]
            self._height_to_width = height / width
        self._update_scroll_bars()
        if reply.changed_page is not None:
            self._bring_into_view(reply.changed_page)

    def _bring_into_view(self, page: int) -> None:
        """Scroll to the top of `page`, unless nearly as much of it shows as could."""
        bar, view = self.verticalScrollBar(), self.viewport().height()
        top, height = MARGIN + page * self._page_step - bar.value(), self._page_size.height()
        showing = min(top + height, view) - max(top, 0)
        if showing < _NEARLY_ALL * min(height, view):
            bar.setValue(page * self._page_step)
