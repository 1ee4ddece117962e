"""A box for a formula, which completes names, and says what it comes to as it is typed."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QStringListModel, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter, QFrame, QListView, QVBoxLayout, QWidget

from herofolio_forms.kit.basics import cut_short, icon, label, named, styled, tool
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import column, fill, row, set_shown
from herofolio_forms.kit.picker import Offer, Picker
from herofolio_forms.look.lengths import sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.field import Field, SourceForm, Typing
from herofolio_rules.game_editing.completing import Completion, completions, vocabulary
from herofolio_rules.game_editing.settings import Holds
from herofolio_rules.game_editing.trees import is_same
from herofolio_rules.game_editing.typed import as_typed, from_typed
from herofolio_rules.text.wording import joined

_MOST_OFFERED = 50
_WAITING = "This is worked out once the mistake elsewhere is mended."
_TAKING_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class FormulaBox(QFrame):
    """`blank` is what the file says while the box is empty."""

    def __init__(
        self, form: SourceForm, field: Field, holds: Holds, name: str, blank: object = None
    ) -> None:
        super().__init__()
        self._field, self._holds, self._blank = field, holds, blank
        self.box = line_edit(name, field.setting.example)
        self._typing = Typing(form, self.box, self._read, self._write)
        self.box.installEventFilter(self)
        self._completer: _Completer | None = None
        self.box.textEdited.connect(self._offer)
        self.says = label("", "small")
        self.result = label("", "result", wrap=False)
        self._sign = icon("warning-fill", "sign")
        under = row(column(self._sign, self.result, None, gap=0), (self.says, 1), gap=0)
        sized(under, least_height=1.3)  # So that nothing moves when it first speaks.
        line: QWidget = self.box
        if not field.setting.narrow:
            line = row((line, 1), tool("calculator", f"Names for {name}", self._list_names), gap=2)
        fill(QVBoxLayout(self), line, under, gap=3)
        self.setAccessibleName(name)
        form.watch(self._refresh)

    def insert(self, text: str, start: int | None = None) -> None:
        """Write `text` at the cursor, in place of what is between `start` and there."""
        if start is not None:
            self.box.setSelection(start, self.box.cursorPosition() - start)
        self.box.insert(text)
        self.box.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a plain number selects it, so that typing doesn't make 710 of 10."""
        if event.type() == QEvent.Type.FocusIn and isinstance(self._field.get(), int):
            assert isinstance(event, QFocusEvent)
            if event.reason() == Qt.FocusReason.MouseFocusReason:
                QTimer.singleShot(0, self.box, self.box.selectAll)
        return False

    def _read(self) -> str:
        held = self._field.get()
        return "" if is_same(held, self._blank) else as_typed(self._holds, held)

    def _write(self, typed: str) -> None:
        value = from_typed(self._holds, typed)
        self._field.set(self._blank if value is None else value, typing=True)

    def _is_worked_out(self) -> bool:
        """Whether it would have a result to show, and room to say why it hasn't."""
        is_formula = isinstance(self._field.get(), str) and bool(self.box.text())
        return is_formula and not self._field.setting.narrow

    def _words(self) -> list[Completion]:
        field = self._field
        return vocabulary(field.draft, field.game.base, field.subject.part, field.place)

    def _offer(self, typed: str) -> None:
        start, found = completions(self._words(), typed[: self.box.cursorPosition()])
        if found and self.box.isVisible():
            self._completer = self._completer or _Completer(self)
            self._completer.offer(start, found[:_MOST_OFFERED])
        elif self._completer:
            self._completer.list.hide()

    def _list_names(self) -> None:
        offers = [Offer(x.text, x.about, "", partial(self.insert, x.text)) for x in self._words()]
        Picker(self.box, offers, "").show()

    def _refresh(self) -> None:
        field, trial = self._field, self._field.game.trial
        mistake = words = field.mistake()
        shown = ""
        if trial and not field.game.mistakes and self.box.text():
            is_test = self._holds is Holds.TEST
            shown, words = trial.result(field.subject.part, field.place, is_test=is_test)
        elif field.game.mistakes and not mistake and self._is_worked_out():
            words = _WAITING
        if not (shown or words or field.inside):
            words = field.setting.hint
        self.result.setText(f"= {cut_short(shown, 5 if field.setting.narrow else 12)}")
        set_shown(self.result, bool(shown))
        set_shown(self._sign, bool(mistake))
        self.says.setText(words)
        self.box.setAccessibleDescription(joined(". ", shown and f"It comes to {shown}", words))
        restyle(self.says, level="error" if mistake else "")
        restyle(self.box, refused=bool(mistake))


class _Completer(QCompleter):
    """Qt's own completes the whole text, and we need the word at the cursor."""

    def __init__(self, owner: FormulaBox) -> None:
        super().__init__(owner)
        self._owner, self._lines = owner, QStringListModel(self)
        self._start, self._found = 0, list[Completion]()
        self.list = named(styled(QListView(), "completions"), "Names that fit")
        self.setModel(self._lines)
        self.setPopup(self.list)
        # As the box's child, it takes the window's style sheet.
        self.list.setParent(owner, self.list.windowFlags())
        self.setWidget(owner.box)
        self.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.list.clicked.connect(self._take)

    def offer(self, start: int, found: list[Completion]) -> None:
        self._start, self._found = start, found
        self._lines.setStringList([f"{each.text}    ·  {each.about}" for each in found])
        area = self._owner.box.rect()
        area.setWidth(max(area.width(), self.list.sizeHintForColumn(0) + area.height()))
        self.complete(area)
        self.list.setCurrentIndex(self.completionModel().index(0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if _takes_a_name(event) and self.list.isVisible() and self.list.currentIndex().isValid():
            self._take(self.list.currentIndex())
            return True
        return super().eventFilter(watched, event)

    def _take(self, index: QModelIndex) -> None:
        self.list.hide()
        self._owner.insert(self._found[index.row()].text, self._start)


def _takes_a_name(event: QEvent) -> bool:
    is_press = event.type() == QEvent.Type.KeyPress
    return is_press and isinstance(event, QKeyEvent) and event.key() in _TAKING_KEYS
