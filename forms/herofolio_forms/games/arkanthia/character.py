"""Who the character is, and how the table reads the book."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.choices import Option, cards
from herofolio_forms.kit.fields import counter
from herofolio_forms.kit.layout import captioned, card, stack
from herofolio_rules.games.arkanthia.model import (
    InitiativeFrom,
    RoundingChoice,
)

_ROUNDINGS = (
    Option(RoundingChoice.DOWN, "Round down", "4½ becomes 4. The usual way."),
    Option(RoundingChoice.NEAREST, "To the nearest", "4¼ becomes 4, and 4½ becomes 5."),
    Option(RoundingChoice.UP, "Round up", "4¼ becomes 5."),
)
_INITIATIVE_SOURCES = (
    Option(InitiativeFrom.CONSTITUTION, "Constitution", "As in the book's formula. The usual way."),
    Option(InitiativeFrom.DEXTERITY, "Dexterity", "As the book's text describes it."),
)


def character_section(form: ArkanthiaForm) -> QWidget:
    return stack(card("Who are you?", names_and_portrait(form)), _table_options(form))


def table_form(form: ArkanthiaForm) -> QWidget:
    """Make the form for what a party decides for all its members."""
    hint = "For a character who joins a seasoned party."
    return _table_options(form, counter(form, "level", "Starting level", hint, least=1))


def _table_options(form: ArkanthiaForm, *more: QWidget) -> QWidget:
    return card(
        "At your table",
        captioned("Fractions", cards(form, "options.rounding", _ROUNDINGS)),
        captioned(
            "What quickens Initiative", cards(form, "options.initiative_from", _INITIATIVE_SOURCES)
        ),
        *more,
        hint="The book leaves two things open. Keep these unless your GM says otherwise.",
    )
