"""Who the character is, and how the table reads the book."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.builder.common import names
from herofolio_forms.kit.choices import Option, cards
from herofolio_forms.kit.fields import counter
from herofolio_forms.kit.layout import captioned, card, stack
from herofolio_forms.kit.parts import folded_away
from herofolio_rules.games.arkanthia.model import (
    ArkanthiaCharacter,
    InitiativeFrom,
    Options,
    Rounding,
)

_ROUNDINGS = (
    Option(Rounding.DOWN, "Round down", "4½ becomes 4. The usual way."),
    Option(Rounding.NEAREST, "To the nearest", "4¼ becomes 4, and 4½ becomes 5."),
    Option(Rounding.UP, "Round up", "4¼ becomes 5."),
)
_SOURCES = (
    Option(InitiativeFrom.CONSTITUTION, "Constitution", "As in the book's formula. The usual way."),
    Option(InitiativeFrom.DEXTERITY, "Dexterity", "As the book's text describes it."),
)


def character(form: Form[ArkanthiaCharacter]) -> QWidget:
    unusual = form.character.options != Options()
    choices = folded_away(form, "Your table's options", ("options",), _readings, opened=unusual)
    return stack(card("Who are you?", names(form)), choices)


def table(form: Form[ArkanthiaCharacter]) -> QWidget:
    hint = "For a character who joins a seasoned party."
    return _readings(form, counter(form, "level", "Starting level", hint, least=1))


def _readings(form: Form[ArkanthiaCharacter], *more: QWidget) -> QWidget:
    return card(
        "At your table",
        captioned("Fractions", cards(form, "options.rounding", _ROUNDINGS)),
        captioned("What quickens Initiative", cards(form, "options.initiative_from", _SOURCES)),
        *more,
        hint="The book leaves two things open. Keep these unless your GM says otherwise.",
    )
