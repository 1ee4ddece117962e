"""The type of the form that every part of the ARRGS screens is bound to."""

from herofolio_forms.binding.form import Form
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter

ArrgsForm = Form[ArrgsCharacter, Details]
