"""The row of tabs. They shrink to fit the window, and only very many have to scroll."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabBar

from herofolio_forms.kit.basics import escape_ampersands, icon, named, styled, tool
from herofolio_forms.look.lengths import em

_HOUSE, _CLOSE = QTabBar.ButtonPosition.LeftSide, QTabBar.ButtonPosition.RightSide


class TabBar(QTabBar):
    """The first tab is the start screen's."""

    def __init__(self) -> None:
        super().__init__(drawBase=False, expanding=False, elideMode=Qt.TextElideMode.ElideRight)
        named(styled(self, "tabs"), "Open characters")
        self.addTab("Start")
        self.setTabButton(0, _HOUSE, icon("house", "tab"))
        self.setAccessibleTabName(0, "Start")

    def add(self, close: Callable[[], object]) -> None:
        """Add a tab at the end, with a cross that calls `close`."""
        cross = tool("x", "Close this tab", close, "close")
        cross.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Ctrl+W does it.
        self.setTabButton(self.addTab(""), _CLOSE, cross)

    def rename(self, index: int, title: str, modified: bool) -> None:
        """Show a tab's title, with a dot before it while the tab is `modified`."""
        text = escape_ampersands(f"• {title}" if modified else title)
        if self.tabText(index) != text:
            self.setTabText(index, text)
            self.setAccessibleTabName(index, f"{title}, not saved" if modified else title)

    def tabSizeHint(self, index: int) -> QSize:
        size = super().tabSizeHint(index)
        if index == 0:
            return size
        # With a style sheet, Qt leaves a little too little and cuts short a title that fits.
        return QSize(min(size.width() + em(0.5), em(17)), size.height())

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index).boundedTo(QSize(em(6), em(6)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for index in range(self.count()):
            if mark := self.tabButton(index, _CLOSE if index else _HOUSE):
                mark.resize(mark.sizeHint())  # The text may have another size now.
        super().resizeEvent(event)
        self.updateGeometry()
