"""The dice tray: rolls the dice or asks for real ones, and shows the latest roll above the log."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout, QWidget
from shiboken6 import isValid

from herofolio_forms.binding.form import D, Form, Roll, Waiting, WidgetBuilder
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import icon, label, styled
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.focus import lead_to, region, stops
from herofolio_forms.kit.layout import column, fill, row, scrolling
from herofolio_forms.kit.segments import Segments
from herofolio_forms.look.lengths import GAP
from herofolio_forms.look.theme import restyle
from herofolio_forms.play.copying import RollCopier
from herofolio_forms.play.dice_question import DiceQuestion
from herofolio_forms.play.faces import Faces
from herofolio_forms.play.log import LEVEL_OF_MARK, Log
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.dice import Dice, DiceWanted, RealDice

_ROLL_FOR_ME, _REAL_DICE = 0, 1
_NOTHING_YET = "Choose something to roll, and the dice land here."


class Tray(QFrame, Generic[Doc, D]):
    def __init__(self, form: Form[Doc, D], after_roll: WidgetBuilder[Doc, D] | None) -> None:
        super().__init__()
        # A result that has just been rolled stands above the latest roll in the log.
        self._result_is_newest = False
        self._form = form
        self.dice = Dice()
        self.real = False
        # True while a roll of ours is being made, so that only new dice tumble.
        self._throwing = False
        # Where the keyboard goes back to, once real dice are entered.
        self._came_from: QWidget | None = None
        self._shown: LogEntry | None = None
        self._source = Segments(("Roll for me", ""), ("Real dice", ""), choose=self._choose_source)
        self._source.select(_ROLL_FOR_ME)
        self._question = DiceQuestion(self.stop_asking)
        self.faces = Faces()
        self._mark = icon("dice-five")
        self._title, self._verdict = label("", "caption"), label("", "title")
        self._words = label(_NOTHING_YET, "muted")
        lines = (self._mark, self._title, self.faces, self._verdict, self._words)
        for line in lines:
            if isinstance(line, QLabel):
                line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._copier = RollCopier(form)
        self._copy = row(None, self._copier.button, None)
        self._felt = column(*lines, self._copy, gap=6, margins=(GAP, 12), look="felt")
        follow_ups = [after_roll(form)] if after_roll else []
        self._latest = column(self._felt, *follow_ups)
        self._log = Log()
        # This comes first, or Qt would pass the keyboard from a card that goes to what follows it.
        form.follow(self.waiting, self._keep_the_keyboard)
        self._results = when(form, self.waiting, self._result_cards)
        self._results.setAccessibleName("A roll that waits to be applied")
        parts = (self._question, self._latest, self._results, self._log, None)
        inside = column(*parts, gap=12, margins=(12, 0, 12, 12))
        self._area = scrolling(inside, "The latest roll and the log")
        top = row(self._source, margins=(12, 12, 12, 0))
        fill(QVBoxLayout(region(styled(self, "tray"), "Dice")), top, (self._area, 1), gap=12)
        self._question.hide()
        form.follow(lambda: form.character.play.log, self._show)
        self._result_is_newest = bool(self.waiting())
        form.follow(self.waiting, self._follow_results)

    def roll(self, roll: Roll, faces: tuple[int, ...] = ()) -> None:
        """Make `roll`, or ask for the real dice that it needs.

        `faces` are the real dice that have been entered so far.
        """
        self._throwing = not self.real
        if not faces and not self.isAncestorOf(self.window().focusWidget()):
            self._came_from = self.window().focusWidget()
        try:
            roll(RealDice(*faces) if self.real else self.dice)
            self.stop_asking()
        except DiceWanted as wanted:
            self._question.ask(wanted, lambda more: self.roll(roll, faces + more))
            self._arrange()
        except HerofolioError as error:
            self.stop_asking()
            self._form.host.tell(str(error))
        finally:
            self._throwing = False
        self._area.verticalScrollBar().setValue(0)

    def show_result(self) -> None:
        """Bring forward the newest result that waits. Other rolls leave it where it is."""
        focused = self.window().focusWidget()
        by_keyboard = isinstance(focused, QPushButton) or self.isAncestorOf(focused)
        self._result_is_newest = bool(self.waiting())
        self._arrange()
        for newest in self.waiting()[:1]:
            announce(self, newest.words)
        QTimer.singleShot(0, self, lambda: self._lead_to_result(focus=by_keyboard))

    def waiting(self) -> Sequence[Waiting]:
        """The results that are yet to be applied or dismissed, the newest first."""
        return self._form.host.waiting()

    def _result_cards(self, form: Form[Doc, D]) -> QWidget:
        return built_from(
            form, self.waiting, lambda inner, results: column(*(it.build(inner) for it in results))
        )

    def _lead_to_result(self, *, focus: bool) -> None:
        """Once its card is showing, bring its first button into view."""
        buttons = (stop for stop in stops(self._results) if isinstance(stop, QPushButton))
        if self._question.isHidden() and (first := next(buttons, None)):
            lead_to(first, focus=focus, if_hidden=True)

    def _keep_the_keyboard(self, results: Sequence[Waiting]) -> None:
        """From a result that goes, it moves to the next, or else back to what was rolled."""
        if not self.isAncestorOf(self.window().focusWidget()):
            return
        if results:
            QTimer.singleShot(0, self, lambda: self._lead_to_result(focus=True))
        else:
            self._give_focus_back()

    def _follow_results(self, results: Sequence[Waiting]) -> None:
        if not results:
            self._result_is_newest = False
        self._arrange()

    def _arrange(self) -> None:
        """Show the latest roll large, unless something newer is above it."""
        is_newest = self._question.isHidden() and not self._result_is_newest
        log = self._form.character.play.log
        self._latest.setVisible(is_newest)
        is_on_felt = is_newest and bool(log) and log[-1] is self._shown
        self._log.display(log[:-1] if is_on_felt else log)

    def _choose_source(self, index: int) -> None:
        self.real = index == _REAL_DICE
        self._source.select(index)
        self.stop_asking()

    def stop_asking(self) -> None:
        """Give up the roll that is waiting for real dice, if there is one."""
        if self._question.isHidden():
            return
        if self._question.isAncestorOf(self.window().focusWidget()):
            self._give_focus_back()
        self._question.hide()
        self._arrange()

    def _give_focus_back(self) -> None:
        back = self._came_from
        if back and isValid(back) and back.isVisible():
            back.setFocus()
        else:
            self._area.setFocus()

    def _show(self, log: tuple[LogEntry, ...]) -> None:
        roll = next((entry for entry in reversed(log) if entry.dice or entry.verdict), None)
        shown = roll or LogEntry(text=_NOTHING_YET)
        if roll is not self._shown:
            self.faces.display(shown.shown, thrown=self._throwing)
        self._shown = roll
        self._copier.follow(log, roll)
        self._copy.setVisible(roll is not None)
        self._mark.setVisible(roll is None)
        self.faces.setVisible(bool(shown.dice))
        for line, words in (
            (self._title, shown.title),
            (self._verdict, shown.verdict),
            (self._words, shown.text),
        ):
            line.setText(words)
            line.setVisible(bool(words))
        restyle(self._verdict, level=LEVEL_OF_MARK.get(shown.mark))
        self._result_is_newest = False
        self._arrange()
