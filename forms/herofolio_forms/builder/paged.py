"""What the builder and the Play view share: sections in a sidebar, and the open page."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.form import D, Form, Host
from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.builder.sidebar import Sidebar, ViewSwitch
from herofolio_forms.kit.basics import Elided
from herofolio_forms.kit.focus import region, turn_to
from herofolio_forms.kit.layout import column, scrolling
from herofolio_forms.kit.steady import SteadyArea, lay_out_now
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.document import Doc
from herofolio_rules.records import record

UNNAMED = "New character"
_MARGINS = (3 * GAP, 12, GAP // 2, 2 * GAP)


@record
class _Page(Generic[Doc, D]):
    form: Form[Doc, D]
    area: SteadyArea


class PagedView(QFrame, Generic[Doc, D]):
    """A section is built when first shown, and only the one in view is kept up to date."""

    # Whether this is the Play view.
    playing = False

    def __init__(
        self,
        document: OpenDocument[Doc, D],
        game: Identity,
        sections: GameForm[Doc, D],
        host: Host,
        show_play: Callable[[bool], object],
    ) -> None:
        super().__init__()
        self.document, self.sections, self.current = document, sections, 0
        self._host = host
        self._pages: dict[int, _Page[Doc, D]] = {}
        self.switch = ViewSwitch(self.playing, show_play)
        self._sidebar = Sidebar(game, sections, self.show_section, self.switch)
        self._name = Elided("", "name")
        self._page_holder = QFrame()
        self._stack = QStackedLayout(self._page_holder)
        sized(self, least_height=13)  # In a low window, its parts give up more than Qt expects.
        document.changed.connect(self._refresh_if_showing)

    @property
    def page(self) -> SteadyArea:
        return self._pages[self.current].area

    def show_section(self, index: int) -> None:
        """Turn to the section at `index`."""
        if index not in self._pages:
            self._pages[index] = self._make_page(self.sections[index])
        self.current = index
        self._refresh()
        page, focused = self.page, self.focusWidget()
        if page is not self._stack.currentWidget():
            turn_to(self._stack, page)
            # Somebody who is going down the sidebar by keyboard stays in the sidebar.
            link = self._sidebar.links[index]
            (link if focused is link else page).setFocus()
        self._sidebar.select(index)

    def step(self, sections: int) -> None:
        """Turn forward by a number of `sections`, or back, going round at either end."""
        self.show_section((self.current + sections) % len(self.sections))
        self.page.scroll_to_top()

    def refresh_page(self) -> None:
        """Bring the open page up to date with something that isn't in the document."""
        self._pages[self.current].form.refresh()

    def retire(self) -> None:
        """Stop following the document, whose game is no longer the one that this was built for."""
        self.document.changed.disconnect(self._refresh_if_showing)

    def _make_page(self, section: Section[Doc, D]) -> _Page[Doc, D]:
        form = Form(self.document, self._host)
        content = column(*self._page_content(section, form), None, gap=12, margins=_MARGINS)
        sized(content, most_width=66)
        area = region(scrolling(content), section.title)
        area.setAccessibleDescription(section.intro)
        # Or a page that has just become long enough to scroll would also become narrower.
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        # Or the whole page would be painted again whenever a line comes or goes in it.
        content.setAttribute(Qt.WidgetAttribute.WA_StaticContents)
        self._stack.addWidget(area)
        return _Page(form, area)

    def _page_content(self, section: Section[Doc, D], form: Form[Doc, D]) -> list[QWidget]:
        """Make what a section's page holds, from the top down."""
        raise NotImplementedError

    def _refresh_if_showing(self) -> None:
        if self.document.playing == self.playing:
            self._refresh()
            lay_out_now()  # Or a page that is only half laid out would be painted first.

    def _refresh(self) -> None:
        self._name.setText(self.document.character.name.strip() or UNNAMED)
        self._pages[self.current].form.refresh()
