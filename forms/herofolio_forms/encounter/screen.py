"""The whole of an encounter: the order, the actions, and the dice over the log and the notes."""

from functools import partial

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.binding.form import Form, WidgetBuilder
from herofolio_forms.encounter.acting import Actions
from herofolio_forms.encounter.adding import Adding
from herofolio_forms.encounter.order import TurnOrder
from herofolio_forms.encounter.panel import panel
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import label, set_tip
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.fields import paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.focus import lead_to, region
from herofolio_forms.kit.layout import Margins, captioned, column, fill, row, scrolling
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.kit.steady import SteadyArea
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import Theme
from herofolio_forms.play.results import let_plain_rolls_stand, roll_action, waiting_results
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.tray import Tray
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.play.actions import Action
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import roster, turns

_EMPTY = "Nobody is here yet. Add the party, and then whoever stands in its way."
_HOW = "Here you will attack, heal and give conditions, once somebody is in the encounter."
_NOTES = "The place, the stakes, the tactics… Players never get these."
_FIRST = (Option(Side.PARTY, "The party starts"), Option(Side.OPPONENTS, "The opponents start"))
# In a window narrower than this many ems, the actions go under the order.
_THREE_COLUMNS = 68


class EncounterScreen(QFrame):
    def __init__(self, session: EncounterSession, game: Identity, theme: Theme) -> None:
        super().__init__()
        sized(self, least_width=44, least_height=13)
        self._session, form = session, session.form
        self._order = TurnOrder(session, theme, game.accent)
        self._adding = Adding(session)
        self.tray: Tray[Encounter] = Tray(form, None)
        self._notes = paragraph(form, "notes", "Notes", _NOTES, bare=True)
        notes = captioned("Notes", self._notes)
        ruled_off = column(notes, margins=(12, 6, 12, 12), look="footer")
        footer = region(column(ruled_off, look="tray"), "The GM's notes")
        self._right = column((self.tray, 1), footer, gap=0)
        self._actions: Actions | None = None
        self._action_area = self._action_column()
        middle = QFrame()
        self._columns = fill(
            QHBoxLayout(middle), (self._order_column(), 1), (self._action_area, 1), gap=0
        )
        fill(
            QVBoxLayout(self), self._header(game), (row((middle, 1), self._right, gap=0), 1), gap=0
        )
        # Real dice that were asked for may be for another roll, once the fight has moved on.
        form.follow(
            lambda: (form.character, session.actor, session.picked),
            lambda _: self.tray.stop_asking(),
        )
        form.follow(lambda: (form.character.round, form.character.acting), self._follow_turn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= em(_THREE_COLUMNS)
        directions = QBoxLayout.Direction
        self._columns.setDirection(directions.LeftToRight if wide else directions.TopToBottom)
        self._right.setFixedWidth(max(em(16), min(em(28), round(self.width() * 0.25))))
        self._emblem.setVisible(wide)
        sized(self._notes, height=5 if self.height() >= em(34) else 1.25, plus=2 * GAP)

    def _order_column(self) -> QWidget:
        session, form = self._session, self._session.form
        order_rule = session.scene.combat.order_rule
        content = column(
            live_label(form, lambda: "" if session.scene.standings else _EMPTY, "empty"),
            self._order,
            self._adding.buttons,
            live_label(form, lambda: "" if self._is_fighting() else order_rule, "small"),
            when(form, self._may_choose_first_side, lambda inner: one_of(inner, "first", _FIRST)),
            None,
            gap=6,
            margins=(12, 12, 6, 6),
        )
        return scrolling(region(content, "The order"))

    def _action_column(self) -> SteadyArea:
        """The actions, over what is done to the chosen by hand."""
        session, form = self._session, self._session.form
        cards = [self._card(self._make_actions, 12)] if session.scene.combat.actions else []
        content = column(
            self._adding.card,
            live_label(form, lambda: "" if session.scene.standings else _HOW, "empty"),
            *cards,
            self._card(partial(panel, session), (12, 4, 6, 8)),
            None,
            gap=6,
            margins=(6, 12, 12, 8),
        )
        return scrolling(region(content, "Actions"))

    def _make_actions(self, form: Form[Encounter]) -> QWidget:
        self._actions = Actions(self._session, form)
        return self._actions.widget

    def _card(self, build: WidgetBuilder[Encounter], margins: Margins) -> QWidget:
        return when(
            self._session.form,
            lambda: self._session.scene.standings,
            lambda inner: column(build(inner), margins=margins, look="card"),
        )

    def _header(self, game: Identity) -> QWidget:
        form = self._session.form
        self._emblem, round = Picture(game.emblem, 2.4), label("", "title", wrap=False)
        round.setContentsMargins(GAP, 0, GAP, 0)
        set_tip(round, self._session.scene.combat.order_rule)
        form.follow(self._round_caption, round.setText)
        end = large_button(form, "End the fight", self._end_fight, "flag")
        hint = "Or press Ctrl+Enter"
        go = large_button(form, self._go_caption, self._go_on, "play-fill", "primary", hint=hint)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self._go_on)
        name = text(form, "name", "The encounter's name", "Name the encounter", bare=True)
        buttons = [end, go]
        if self._session.scene.combat.end_scene:
            buttons.insert(0, large_button(form, "End the scene", self._end_scene))
        header = row(self._emblem, (name, 1), round, *buttons, margins=(12, GAP), look="header")
        form.follow(self._is_fighting, end.setVisible)
        return region(header, "The round")

    def _is_fighting(self) -> bool:
        return self._session.form.character.fighting

    def _round_caption(self) -> str:
        return f"Round {self._session.form.character.round}" if self._is_fighting() else ""

    def _go_caption(self) -> str:
        if owed := self._owed():
            return f"Roll: {owed.label}"
        return "Next turn" if self._is_fighting() else "Start the fight"

    def _owed(self) -> Action | None:
        """The action that whoever is acting must make before the turn passes."""
        scene = self._session.scene
        if (acting := scene.encounter.acting) is None or scene.standings[acting].missing:
            return None
        if any(each.is_owed for each in waiting_results(self._session.form, self._session)):
            return None  # It is rolled, and going on will apply it.
        return scene.combat.owed(scene.standings[acting].fighter)

    def _go_on(self) -> None:
        let_plain_rolls_stand(self._session.form)
        if self._roll_owed_as_chosen():
            return
        if owed := self._owed():
            self._session.form.host.roll(partial(self._roll_owed, owed))
        else:
            step = turns.next_turn if self._is_fighting() else turns.start
            self._session.roll(step, then=self._session.follow_the_turn)

    def _acting_key(self) -> str:
        return self._session.keys[self._session.scene.encounter.acting or 0]

    def _roll_owed_as_chosen(self) -> bool:
        """Whatever is ticked for an owed roll counts, whichever button makes it."""
        if (owed := self._owed()) and self._actions:
            return self._actions.panel.roll_as_answered(owed, self._acting_key())
        return False

    def _roll_owed(self, action: Action, dice: Dice) -> None:
        session, key = self._session, self._acting_key()
        roll_action(session.form, session, action, (key, key), session.setup(key, key), dice)

    def _end_fight(self) -> None:
        let_plain_rolls_stand(self._session.form)
        if not self._roll_owed_as_chosen():
            self._session.roll(turns.end, then=self._session.follow_the_turn)

    def _end_scene(self) -> None:
        self._session.roll(roster.end_scene)

    def _may_choose_first_side(self) -> bool:
        return self._session.scene.combat.by_sides and not self._is_fighting()

    def _follow_turn(self, turn: tuple[int, int | None]) -> None:
        _, acting = turn
        self._action_area.scroll_to_top()
        if acting is not None:
            lead_to(self._order.row_of(acting), focus=False)
