"""A card that says what has befallen a character, with what can be done about it."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label, set_words
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import Words
from herofolio_rules.documents.document import Doc


def banner(form: Form[Doc], title: str, body: Words | QWidget, *buttons: QWidget) -> QWidget:
    """Put `title` over `body`, with the `buttons` beside them."""
    heading = set_words(label("", "heading"), title, "warning")
    heading.setProperty("level", "error")
    if isinstance(body, str):
        body = label(body, "small")
    elif not isinstance(body, QWidget):
        body = live_label(form, body)
    return row((column(heading, body, gap=2), 1), *buttons, margins=(2 * GAP, GAP), look="card")
