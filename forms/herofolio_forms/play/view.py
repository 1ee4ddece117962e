"""The Play view: a game's pages and the journal, beside the dice tray and the log."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.form import D, Form, Host, WidgetBuilder
from herofolio_forms.builder.paged import PagedView
from herofolio_forms.builder.sections import Section
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.play.acting import SoloStage
from herofolio_forms.play.journal import journal_page
from herofolio_forms.play.results import waiting_results
from herofolio_forms.play.stage import Stage
from herofolio_forms.play.statuses import Status, StatusLine
from herofolio_forms.play.tray import Tray
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.ledger import AWARD_WAITS
from herofolio_rules.play.combat import AnyCombat
from herofolio_rules.records import record


@record
class GamePlay(Generic[Doc, D]):
    """A game's Play view."""

    pages: tuple[Section[Doc, D], ...]
    # What stays in view in the header.
    status: Callable[[Form[Doc, D]], Sequence[Status]] = lambda form: ()
    # Goes in the tray under the latest roll, for what can be done about it, such as a reroll.
    after_roll: WidgetBuilder[Doc, D] | None = None


def page(title: str, icon: str, build: WidgetBuilder[Doc, D], intro: str = "") -> Section[Doc, D]:
    """Make a page of the Play view."""
    return Section(title, icon, intro, (), build)


def _waiting_awards(form: Form[Doc, D]) -> list[Status]:
    waits = any(problem.rule == AWARD_WAITS for problem in form.evaluation.problems)
    return [Status("An award to spend", "medal")] if waits else []


class PlayView(PagedView[Doc, D]):
    playing = True

    def __init__(
        self,
        document: OpenDocument[Doc, D],
        game: Identity,
        play: GamePlay[Doc, D],
        combat: AnyCombat,
        host: Host,
        show_play: Callable[[bool], object],
    ) -> None:
        host = replace(
            host,
            roll=lambda roll: self.tray.roll(roll),
            show_result=lambda: self.tray.show_result(),
            waiting=lambda: waiting_results(self._form, self._stage),
        )
        journal: Section[Doc, D] = journal_page()
        super().__init__(document, game, (*play.pages, journal), host, show_play)
        self._form = Form(document, self._host)
        self._stage: Stage = SoloStage(cast(Form[Any, Any], self._form), combat)
        self._statuses = StatusLine()
        self.tray: Tray[Doc, D] = Tray(self._form, play.after_roll)
        header = column(self._name, self._statuses, gap=6, margins=(3 * GAP, GAP), look="header")
        self._form.watch(self.tray.stop_asking)  # The roll may be another one now.
        middle = column(header, (self._page_holder, 1), gap=0)
        fill(QHBoxLayout(self), self._sidebar, (middle, 1), self.tray, gap=0)
        sized(self, least_width=48)
        self._form.follow(
            lambda: [*play.status(self._form), *_waiting_awards(self._form)], self._statuses.display
        )
        self.show_section(0)

    @property
    def standing(self) -> list[str]:
        """The words of the statuses, for a screen reader."""
        return [status.words for status in self._statuses.statuses]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.set_narrow(self.width() < em(76))
        self._name.setVisible(self.height() >= em(34))
        self.tray.setFixedWidth(max(em(16), min(em(26), round(self.width() * 0.245))))

    def _page_content(self, section: Section[Doc, D], form: Form[Doc, D]) -> list[QWidget]:
        intro: list[QWidget] = [label(section.intro, "muted")] if section.intro else []
        return [*intro, section.build(form)]

    def _refresh(self) -> None:
        super()._refresh()
        self._form.refresh()
