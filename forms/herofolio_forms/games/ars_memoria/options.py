"""What several steps of the form share: its type, and some lists of options."""

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.choices import Option
from herofolio_rules.games.ars_memoria.book import POINT_BUDGETS, Resource
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter

ArsForm = Form[ArsMemoriaCharacter, Details]

POINTS = tuple(Option(kind, f"{kind.label} points") for kind in POINT_BUDGETS)
RESOURCES = tuple(Option(resource, resource.label) for resource in Resource)


def path_options(form: ArsForm) -> list[Option]:
    """Offer each of the character's paths, and none."""
    names = dict.fromkeys(path.name for path in form.character.paths if path.name.strip())
    return [Option(None, "No path"), *(Option(name, name) for name in names)]
