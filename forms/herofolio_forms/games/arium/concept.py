"""Step 0: who the character is."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.kit.fields import paragraph
from herofolio_forms.kit.layout import card


def concept(form: HeroForm) -> QWidget:
    """Make the card that asks who the character is."""
    return card(
        "Who are you?",
        names_and_portrait(form),
        paragraph(form, "concept.who", "Who you are", "What you do, and where you come from"),
        paragraph(form, "concept.personality", "Personality", "How a friend would describe you"),
        paragraph(form, "concept.looks", "Looks", "What a stranger notices first"),
    )
