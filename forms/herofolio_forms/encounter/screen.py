"""The whole of an encounter: the round, the order, the panel and the log."""

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.encounter.adding import add_buttons
from herofolio_forms.encounter.latest import LatestEvent
from herofolio_forms.encounter.order import TurnOrder
from herofolio_forms.encounter.panel import panel
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.fields import paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.focus import lead_to, region
from herofolio_forms.kit.layout import column, fill, row, scrolling
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import Theme
from herofolio_forms.play.log import Log
from herofolio_forms.play.rolls import large_button
from herofolio_rules.documents.encounter import Side
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.play.encounter import turns

_EMPTY = "Nobody is here yet. Add the party, and then whoever stands in its way."
_FIRST = (Option(Side.PARTY, "The party starts"), Option(Side.OPPONENTS, "The opponents start"))


class EncounterScreen(QFrame):
    def __init__(self, session: EncounterSession, game: Identity, theme: Theme) -> None:
        super().__init__()
        sized(self, least_width=44)
        self._session, form = session, session.form
        self._order, self._log = TurnOrder(session, theme, game.accent), Log()
        notes = paragraph(form, "notes", "Notes", "The place, the stakes, the tactics…", 3)
        self._list = column(
            live_label(form, lambda: "" if session.scene.standings else _EMPTY, "empty"),
            self._order,
            add_buttons(session),
            label(session.scene.combat.order_rule, "small"),
            when(form, self._may_choose_first_side, lambda inner: one_of(inner, "first", _FIRST)),
            notes,
            None,
            margins=2 * GAP,
        )
        inside = column(panel(session), self._log, None, gap=2 * GAP, margins=(2 * GAP, 12))
        self._panel = column(
            scrolling(inside, "Actions and the log"), margins=(1, 0, 0, 0), look="tray"
        )
        self._latest = LatestEvent()
        region(self._panel, "Actions")
        left = column((scrolling(region(self._list, "The order")), 1), self._latest, gap=0)
        fill(QVBoxLayout(self), self._header(game), (row((left, 1), self._panel, gap=0), 1), gap=0)
        form.follow(lambda: form.character.play.log, self._show_log)
        form.follow(lambda: (form.character.round, form.character.acting), self._follow_turn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() > em(70)
        self._panel.setFixedWidth(em(29 if wide else 20.5))
        self._latest.make_room(wide)
        self._emblem.setVisible(wide)

    def _header(self, game: Identity) -> QWidget:
        form = self._session.form
        self._emblem, round = Picture(game.emblem, 2.4), label("", "title", wrap=False)
        round.setContentsMargins(GAP, 0, GAP, 0)
        form.follow(self._round_caption, round.setText)
        end = large_button(form, "End the fight", self._end_fight, "flag")
        hint = "Or press Ctrl+Enter"
        go = large_button(form, self._go_caption, self._go_on, "play-fill", "primary", hint=hint)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self._go_on)
        name = text(form, "name", "The encounter's name", "Name the encounter", bare=True)
        header = row(self._emblem, (name, 1), round, end, go, margins=(2 * GAP, GAP), look="header")
        form.follow(self._is_fighting, end.setVisible)
        return region(header, "The round")

    def _is_fighting(self) -> bool:
        return self._session.form.character.fighting

    def _round_caption(self) -> str:
        return f"Round {self._session.form.character.round}" if self._is_fighting() else ""

    def _go_caption(self) -> str:
        return "Next turn" if self._is_fighting() else "Start the fight"

    def _go_on(self) -> None:
        self._session.picked = ()
        step = turns.next_turn if self._is_fighting() else turns.start
        self._session.act(lambda scene: step(scene, self._session.die))

    def _end_fight(self) -> None:
        self._session.act(lambda scene: turns.end(scene, self._session.die))

    def _may_choose_first_side(self) -> bool:
        return self._session.scene.combat.by_sides and not self._is_fighting()

    def _show_log(self, log: tuple[LogEntry, ...]) -> None:
        self._log.display(log)
        self._latest.display(log[-1] if log else None)

    def _follow_turn(self, turn: tuple[int, int | None]) -> None:
        _, acting = turn
        if acting is not None and not self._session.picked:
            lead_to(self._order.row_of(acting), focus=False)
