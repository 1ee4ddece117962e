"""Step 0: who the character is."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.builder.common import names
from herofolio_forms.kit.fields import paragraph
from herofolio_forms.kit.layout import card
from herofolio_rules.games.arium.model import AriumCharacter


def concept(form: Form[AriumCharacter]) -> QWidget:
    return card(
        "Who are you?",
        names(form),
        paragraph(form, "concept.who", "Who you are", "What you do, and where you come from"),
        paragraph(form, "concept.personality", "Personality", "How a friend would describe you"),
        paragraph(form, "concept.looks", "Looks", "What a stranger notices first"),
    )
