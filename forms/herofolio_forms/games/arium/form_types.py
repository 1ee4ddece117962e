"""The types that Arium's forms are written with."""

from typing import TYPE_CHECKING, TypeVar

from herofolio_forms.binding.form import Form
from herofolio_rules.games.arium.model import AriumCharacter

if TYPE_CHECKING:  # Fodder are loaded only for a GM.
    from herofolio_rules.games.arium.fodder.model import Fodder

# An Arium evaluation has no details.
HeroForm = Form[AriumCharacter, None]
# Whoever has Boons, Banes and Goodies.
Owner = TypeVar("Owner", bound="AriumCharacter | Fodder")
