"""What the builder and the Play view share: sections in a sidebar, a header, and the open page."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QStackedLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.form import D, Form, Host
from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.builder.sidebar import Sidebar, ViewSwitch
from herofolio_forms.kit.basics import Elided
from herofolio_forms.kit.focus import region, turn_to
from herofolio_forms.kit.layout import FlowLayout, column, scrolling
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.character import C

UNNAMED = "New character"
_MARGINS = (3 * GAP, 2 * GAP, 2 * GAP, 2 * GAP)


class PagedView(QFrame, Generic[C, D]):
    """A section is built when first shown, and only the one in view is kept up to date."""

    playing = False

    def __init__(
        self,
        document: OpenDocument[C, D],
        game: Identity,
        sections: GameForm[C, D],
        host: Host,
        show_play: Callable[[bool], object],
    ) -> None:
        super().__init__()
        self.document, self.sections, self.current = document, sections, 0
        self._host = host
        self._pages: dict[int, tuple[Form[C, D], QScrollArea]] = {}
        self.switch = ViewSwitch(self.playing, show_play)
        self._sidebar = Sidebar(game, sections, self.show_section, self.switch)
        self._name = Elided("", "title")
        pills, self._book = QFrame(), QFrame()
        self._pill_layout = FlowLayout(pills)
        self._stack = QStackedLayout(self._book)
        self._header = column(self._name, pills, gap=6, margins=(3 * GAP, 10), look="header")
        sized(self, least_height=13)  # In a low window, its parts give up more than Qt expects.
        document.changed.connect(self._refresh_if_showing)

    @property
    def page(self) -> QScrollArea:
        return self._pages[self.current][1]

    def show_section(self, index: int) -> None:
        if index not in self._pages:
            form = Form(self.document, self._host)
            parts = self._parts(self.sections[index], form)
            content = column(*parts, None, gap=2 * GAP, margins=_MARGINS)
            sized(content, most_width=66)
            area = region(scrolling(content), self.sections[index].title)
            area.setAccessibleDescription(self.sections[index].intro)
            # Or the whole page would be painted again whenever a problem comes or goes below it.
            for each in (self._book, area, area.viewport(), content):
                each.setAttribute(Qt.WidgetAttribute.WA_StaticContents)
            self._pages[index] = form, area
            self._stack.addWidget(area)
        self.current = index
        self._refresh()
        page, focused = self.page, self.focusWidget()
        if page is not self._stack.currentWidget():
            turn_to(self._stack, page)
            stays = focused is not None and focused is self._sidebar.steps[index]
            (self._sidebar.steps[index] if stays else page).setFocus()
        self._sidebar.select(index)

    def step(self, sections: int) -> None:
        self.show_section((self.current + sections) % len(self.sections))
        self.page.verticalScrollBar().setValue(0)

    def _parts(self, section: Section[C, D], form: Form[C, D]) -> list[QWidget]:
        raise NotImplementedError

    def _refresh_if_showing(self) -> None:
        if self.document.playing == self.playing:
            self._refresh()

    def _refresh(self) -> None:
        self._name.setText(self.document.character.name.strip() or UNNAMED)
        self._pages[self.current][0].refresh()


# FORMER NAMES
Paged = PagedView
