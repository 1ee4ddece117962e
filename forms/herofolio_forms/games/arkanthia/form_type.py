"""The type of the form that every part of Arkanthia's screens is bound to."""

from herofolio_forms.binding.form import Form
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter

ArkanthiaForm = Form[ArkanthiaCharacter, Details]
