"""The dated journal of what was earned and bought."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import D, Form
from herofolio_forms.builder.sections import Section
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import captioned, card, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.look.lengths import sized
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.journal import add_to_journal, today


def _journal(form: Form[Doc]) -> QWidget:
    def add() -> None:
        # A step of Play, also when Save makes it while the builder is showing.
        if form.document.play(
            lambda character: add_to_journal(character, words.text(), day.text())
        ):
            words.clear()

    def add_another() -> None:
        add()
        words.setFocus()

    day, words = line_edit("Date", today()), line_edit("What was earned or bought")
    sized(day, width=7.6)
    waits_for_enter(words, add)
    entries = Rows(
        form,
        "play.journal",
        "entry",
        _entry,
        empty="Nothing yet. What you earn and buy is written here as you play.",
        order=lambda: range(len(form.character.play.journal))[::-1],
        words=lambda entry: f"{entry.date} {entry.text}",
    )
    printing = button("Print the journal", form.host.print_journal, "printer")
    return stack(
        card(
            "A new entry",
            row(captioned("Date", day), (captioned("What was earned or bought", words), 1)),
            button("Add to the journal", add_another, "plus", "quiet"),
        ),
        card("Journal", entries, aside=printing),
    )


def _entry(form: Form[Doc]) -> QWidget:
    day = label("", "caption")
    sized(day, width=6.2)
    form.follow(lambda: form.get("date"), day.setText)
    return row(day, (live_label(form, lambda: form.get("text"), ""), 1))


def journal_page() -> Section[Doc, D]:
    """Return the page that follows every game's own."""
    return Section("Journal", "notebook", "", (), _journal, later=True)
