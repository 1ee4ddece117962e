"""The real PDF, page under page, drawn again a moment after each change."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QVBoxLayout, QWidget

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.preview_packets import PreviewReply, PreviewRequest
from herofolio_desktop.print_centre.renderer import Renderer
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import label, styled, tool
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import LayoutPart, fill, row
from herofolio_forms.look.lengths import GAP, em

# How long to wait for more typing, or for more scrolling, before asking for pages.
_PAUSE_MS = 120
_SCROLL_PAUSE_MS = 30
_ZOOMS = (0.5, 0.75, 1, 1.5, 2, 3)
_MARGIN = 2 * GAP
_SHADOW = QColor(0, 0, 0, 28)
_MOST_WARNING_LETTERS = 400


class PreviewPages(QAbstractScrollArea):
    """Only the pages in view are asked for and kept, however many there are."""

    changed = Signal()

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self._renderer = renderer
        # The job to show, and the one that the images are of, which lags behind it.
        self.job: Job | None = None
        self.drawn_job: Job | None = None
        self.images: dict[int, QImage] = {}
        self.warnings: tuple[str, ...] = ()
        self.count = 0
        self.zoom = 1.0
        self._height_to_width = 11 / 8.5  # Letter, until the first page has come.
        self._asked: PreviewRequest | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)
        renderer.drawn.connect(self._receive)
        self.setAccessibleName("Preview of the sheet")
        self.setAccessibleDescription("A picture of what will be printed.")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAutoFillBackground(False)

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
        pages_down = self.verticalScrollBar().value() / self._page_step
        self.zoom = _ZOOMS[index]
        self._update_scroll_bars()
        self.verticalScrollBar().setValue(round(pages_down * self._page_step))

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
        left = max(_MARGIN, (self.viewport().width() - page.width()) // 2)
        left -= self.horizontalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index in self._pages_in_view():
                if index >= max(1, self.count):
                    break
                top = _MARGIN + index * self._page_step - self.verticalScrollBar().value()
                place = QRect(left, top, page.width(), page.height())
                painter.fillRect(place.adjusted(-1, -1, 1, 3), _SHADOW)
                if index in self.images:
                    painter.drawImage(place, self.images[index])
                else:
                    painter.fillRect(place, Qt.GlobalColor.white)

    @property
    def _page_size(self) -> QSize:
        width = round(max(em(8), self.viewport().width() - _MARGIN - GAP // 2) * self.zoom)
        return QSize(width, round(width * self._height_to_width))

    @property
    def _page_step(self) -> int:
        """From the top of one page to the top of the next."""
        return self._page_size.height() + _MARGIN

    def _pages_in_view(self) -> range:
        top = self.verticalScrollBar().value()
        return range(
            top // self._page_step, (top + self.viewport().height()) // self._page_step + 1
        )

    def _update_scroll_bars(self) -> None:
        view = self.viewport().size()
        for bar, whole, seen in (
            (self.verticalScrollBar(), _MARGIN + self.count * self._page_step, view.height()),
            (self.horizontalScrollBar(), _MARGIN + self._page_size.width(), view.width()),
        ):
            bar.setRange(0, max(0, whole - seen))
            bar.setPageStep(seen)
            bar.setSingleStep(em(2))
        self._view_changed()

    def _view_changed(self) -> None:
        self.viewport().update()
        self.changed.emit()
        if not self._pause.isActive():
            self._pause.start(_SCROLL_PAUSE_MS)

    def _ask(self) -> None:
        if self.job and self.isVisible():
            width = round(self._page_size.width() * self.devicePixelRatioF())
            request = PreviewRequest(self.job, self._pages_in_view(), width)
            if request != self._asked:
                self._asked = request
                self._renderer.ask(request)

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


class Preview(QFrame):
    """The pages, under a bar to turn and zoom them."""

    def __init__(
        self, renderer: Renderer, *leading: LayoutPart, footer: QWidget | None = None
    ) -> None:
        """`leading` goes at the left of the bar, and `footer` under the pages."""
        super().__init__()
        self.pages = pages = PreviewPages(renderer)
        self._page_number = label("", "small", wrap=False)
        self._warning = label()
        self._banner = row((self._warning, 1), margins=(12, GAP), look="footer")
        self._banner.hide()
        bar = row(
            *leading,
            None,
            tool("caret-up", "Previous page", lambda: pages.turn(-1)),
            self._page_number,
            tool("caret-down", "Next page", lambda: pages.turn(1)),
            tool("magnifying-glass-minus", "Zoom out", lambda: pages.step_zoom(-1)),
            tool("magnifying-glass-plus", "Zoom in", lambda: pages.step_zoom(1)),
            gap=2,
            margins=(_MARGIN, GAP, GAP, 0),
        )
        footers = [footer] if footer else []
        fill(
            QVBoxLayout(region(styled(self, "desk"), "The sheet")),
            bar,
            (pages, 1),
            self._banner,
            *footers,
            gap=0,
        )
        pages.changed.connect(self._refresh)

    def _refresh(self) -> None:
        pages = self.pages
        self._page_number.setText(f"{pages.current + 1} of {pages.count}" if pages.count else "")
        self._warning.setText("\n".join(pages.warnings)[:_MOST_WARNING_LETTERS])
        self._banner.setVisible(bool(pages.warnings))
