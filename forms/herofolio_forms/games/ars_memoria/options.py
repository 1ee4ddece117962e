"""What several steps of the form share: its type, and some lists of options."""

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.choices import Option
from herofolio_rules.games.ars_memoria.book import POINT_BUDGETS, Resource
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter

ArsForm = Form[ArsMemoriaCharacter, Details]

POINTS = tuple(Option(kind, f"{kind.label} points") for kind in POINT_BUDGETS)
RESOURCES = tuple(Option(resource, resource.label) for resource in Resource)
