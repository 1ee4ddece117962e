"""The whole of an encounter: the round, the order, the panel and the log."""

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.encounter.adding import adders
from herofolio_forms.encounter.latest import Latest
from herofolio_forms.encounter.order import Order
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
from herofolio_rules.documents.play_state import Logged
from herofolio_rules.play.encounter import turns

_EMPTY = "Nobody is here yet. Add the party, and then whoever stands in its way."
_FIRST = (Option(Side.PARTY, "The party starts"), Option(Side.OPPONENTS, "The opponents start"))


class EncounterScreen(QFrame):
    def __init__(self, stage: EncounterSession, game: Identity, theme: Theme) -> None:
        super().__init__()
        sized(self, least_width=44)
        self._stage, form = stage, stage.form
        self._order, self._log = Order(stage, theme, game.accent), Log()
        notes = paragraph(form, "notes", "Notes", "The place, the stakes, the tactics…", 3)
        self._list = column(
            live_label(form, lambda: "" if stage.scene.standings else _EMPTY, "empty"),
            self._order,
            adders(stage),
            label(stage.scene.combat.order_rule, "small"),
            when(form, self._side_is_open, lambda inner: one_of(inner, "first", _FIRST)),
            notes,
            None,
            margins=2 * GAP,
        )
        inside = column(panel(stage), self._log, None, gap=2 * GAP, margins=(2 * GAP, 12))
        self._panel = column(
            scrolling(inside, "Actions and the log"), margins=(1, 0, 0, 0), look="tray"
        )
        self._latest = Latest()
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
        stage, form = self._stage, self._stage.form

        def fighting() -> bool:
            return form.character.fighting

        def onward() -> str:
            return "Next turn" if fighting() else "Start the fight"

        def go_on() -> None:
            stage.picked, step = (), turns.next_turn if fighting() else turns.start
            stage.act(lambda scene: step(scene, stage.die))

        def stop() -> None:
            stage.act(lambda scene: turns.end(scene, stage.die))

        self._emblem, round = Picture(game.emblem, 2.4), label("", "title", wrap=False)
        round.setContentsMargins(GAP, 0, GAP, 0)
        form.follow(lambda: f"Round {form.character.round}" * fighting(), round.setText)
        end = large_button(form, "End the fight", stop, "flag")
        go = large_button(form, onward, go_on, "play-fill", "primary", hint="Or press Ctrl+Enter")
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(go_on)
        header = row(
            self._emblem,
            (text(form, "name", "The encounter's name", "Name the encounter", bare=True), 1),
            round,
            end,
            go,
            margins=(2 * GAP, GAP),
            look="header",
        )
        form.follow(fighting, end.setVisible)
        return region(header, "The round")

    def _side_is_open(self) -> bool:
        return self._stage.scene.combat.by_sides and not self._stage.form.character.fighting

    def _show_log(self, log: tuple[Logged, ...]) -> None:
        self._log.display(log)
        self._latest.display(log[-1] if log else None)

    def _follow_turn(self, turn: tuple[int, int | None]) -> None:
        if turn[1] is not None and not self._stage.picked:
            lead_to(self._order.row_of(turn[1]), focus=False)


# FORMER NAMES
Screen = EncounterScreen
