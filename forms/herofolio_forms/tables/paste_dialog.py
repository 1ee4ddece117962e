"""The preview of a paste, which asks about whatever is ambiguous."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, set_caption
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.kit.note import show_note
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.tables.frame import TableDialog
from herofolio_forms.tables.paste_grid import PasteGrid
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.answers import Doubt, PasteAnswers, PasteQuestion
from herofolio_rules.tables.columns import Table
from herofolio_rules.tables.pasting import Paste
from herofolio_rules.tables.sources import NewColumn
from herofolio_rules.text.wording import counted, joined

_HOW = (
    "Check where each column goes. Type over a cell to correct it, or untick a row to leave it out."
)


def ask_to_paste(
    parent: QWidget, text: str, table: Table, new_column: NewColumn | None
) -> Paste | None:
    """Show how `text` reads. Returns a paste that is ready, or None if the player cancels."""
    dialog = PasteDialog(parent, lambda answers: Paste(text, table, answers, new_column))
    return dialog.paste if dialog.run(66, 44) else None


class _QuestionRow(QFrame):
    def __init__(self, answered: Callable[[Doubt, object], None]) -> None:
        super().__init__()
        self._answered = answered
        self._question: PasteQuestion | None = None
        self._words, self.box = label(), sized(Dropdown("", self._choose), width=18)
        fill(QHBoxLayout(self), (self._words, 1), self.box, gap=12)

    def display(self, question: PasteQuestion | None) -> None:
        self._question = question
        self.setHidden(question is None)
        if question is None:
            return
        is_open, answers = question.answer is None, list(question.choices)
        self._words.setText(question.words)
        self.box.offer([*question.choices.values(), *(["Choose…"] if is_open else [])])
        self.box.setCurrentIndex(len(answers) if is_open else answers.index(question.answer))
        self.box.setAccessibleName(question.words)
        self.box.setAccessibleDescription(question.words)
        restyle(self.box, wrong=is_open)

    def _choose(self, place: int) -> None:
        if self._question and place < len(self._question.choices):
            self._answered(self._question.doubt, list(self._question.choices)[place])


class PasteDialog(TableDialog):
    def __init__(self, parent: QWidget, read: Callable[[PasteAnswers], Paste]) -> None:
        paste = read(PasteAnswers())
        super().__init__(parent, f"Paste into {paste.table.name}")
        self._read, self.paste = read, paste
        self._questions = {doubt: _QuestionRow(self._answer_question) for doubt in Doubt}
        self._asking = column(*self._questions.values(), gap=6, margins=(12, GAP), look="banner")
        self.preview = PasteGrid(paste, self._answer)
        self._trouble, self._notes = label("", "heading"), label("", "small")
        self._show_me = button("Show me", self._lead_to_trouble, look="fix")
        self._pasting = button("Paste", self.accept, look="primary")
        status = column(self._trouble, self._notes, gap=2)
        self.compose(
            [
                label(_HOW, "muted"),
                self._asking,
                (self.preview, 1),
                row((status, 1), self._show_me),
            ],
            [None, button("Cancel", self.reject), self._pasting],
        )
        self._display()
        self._pasting.setFocus()
        self._lead_to_trouble()

    def accept(self) -> None:
        if self.preview.boxes.finish() and self.paste.is_ready:
            super().accept()

    def enter_pressed(self) -> None:
        self.accept()

    def _answer_question(self, doubt: Doubt, answer: object) -> None:
        self._answer(self.paste.answers.answering(doubt, answer))

    def _answer(self, answers: PasteAnswers) -> None:
        try:
            self.paste = self._read(answers)
        except HerofolioError as error:
            show_note(self._asking, str(error))
        self._display()
        announce(self, self._trouble.text())

    def _display(self) -> None:
        paste = self.paste
        asked = {question.doubt: question for question in paste.questions}
        for doubt, widget in self._questions.items():
            widget.display(asked.get(doubt))
        self._asking.setHidden(not asked)
        self.preview.display(paste)
        self._trouble.setText(self._status())
        restyle(self._trouble, level="good" if paste.is_ready else "error")
        self._notes.setText(" ".join(paste.notes))
        self._show_me.setHidden(not (paste.problems or paste.open_questions))
        self._pasting.setEnabled(paste.is_ready)
        set_caption(
            self._pasting, f"Paste {counted(paste.count, 'row')}" if paste.is_ready else "Paste"
        )

    def _status(self) -> str:
        paste = self.paste
        if paste.open_questions:
            return f"Answer {counted(len(paste.open_questions), 'question')} above."
        if paste.problems:
            others = len(paste.problems) - 1
            return joined(
                " ", paste.problems[0].message, f"({others:,} more to fix)" if others else ""
            )
        return "Ready to paste." if paste.is_ready else "There is nothing new to paste."

    def _lead_to_trouble(self) -> None:
        if self.paste.open_questions:
            self._questions[self.paste.open_questions[0].doubt].box.setFocus()
        elif self.paste.problems:
            self.preview.lead_to(self.paste.problems[0])
