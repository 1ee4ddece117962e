"""The live sheet: its pages, under a bar to turn, zoom and enlarge them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_desktop.print_centre.preview_pages import MARGIN, PreviewPages
from herofolio_desktop.print_centre.renderer import Renderer
from herofolio_forms.kit.basics import button, label, set_caption, set_tip, styled, tool
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import LayoutPart, fill, row
from herofolio_forms.look.lengths import GAP, sized

_MOST_WARNING_LETTERS = 400


class Preview(QFrame):
    def __init__(
        self, renderer: Renderer, *leading: LayoutPart, footer: QWidget | None = None
    ) -> None:
        """`leading` goes at the left of the bar, and `footer` under the pages."""
        super().__init__()
        self.pages = pages = PreviewPages(renderer)
        self._page_number = label("", "small", wrap=False)
        self._page_number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sized(self._page_number, least_width=3.6)
        self._warning = label()
        self._banner = row((self._warning, 1), margins=(12, GAP), look="footer")
        self._banner.hide()
        self._enlarge = tool("arrows-out", "", pages.toggle_enlarged)
        back = button("Done reading", pages.toggle_enlarged, "arrow-left", "primary")
        self._back = row(back, margins=(0, 0, GAP, 0))
        bar = row(
            self._back,
            *leading,
            None,
            tool("caret-up", "Previous page", lambda: pages.turn(-1)),
            self._page_number,
            tool("caret-down", "Next page", lambda: pages.turn(1)),
            tool("magnifying-glass-minus", "Zoom out", lambda: pages.step_zoom(-1)),
            tool("magnifying-glass-plus", "Zoom in", lambda: pages.step_zoom(1)),
            self._enlarge,
            gap=2,
            margins=(MARGIN, GAP, GAP, GAP // 2),
        )
        footers = [footer] if footer else []
        layout = QVBoxLayout(region(styled(self, "desk"), "The sheet"))
        fill(layout, bar, (pages, 1), self._banner, *footers, gap=0)
        pages.changed.connect(self._refresh)
        pages.enlarged_changed.connect(self._show_enlarged)
        self._show_enlarged(False)

    def _refresh(self) -> None:
        pages = self.pages
        self._page_number.setText(f"{pages.current + 1} of {pages.count}" if pages.count else "")
        self._warning.setText("\n".join(pages.warnings)[:_MOST_WARNING_LETTERS])
        self._banner.setVisible(bool(pages.warnings))

    def _show_enlarged(self, enlarged: bool) -> None:
        name = "Make the sheet small again" if enlarged else "Enlarge the sheet"
        set_caption(self._enlarge, "", "arrows-in" if enlarged else "arrows-out")
        self._enlarge.setAccessibleName(name)
        set_tip(self._enlarge, name)
        self._back.setVisible(enlarged)
