# FORMER NAMES
from herofolio_forms.encounter.session import EncounterSession as Stage
from herofolio_forms.encounter.session import SceneAction as Action

__all__ = ["Action", "Stage"]
