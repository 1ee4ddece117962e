"""ARRGS at the table."""

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.play.after_roll import after_roll
from herofolio_forms.games.arrgs.play.checks import checks_page
from herofolio_forms.games.arrgs.play.fight import fight_page
from herofolio_forms.games.arrgs.play.growth import growth_page
from herofolio_forms.games.arrgs.play.spells import spells_page
from herofolio_forms.play.statuses import Status
from herofolio_forms.play.view import GamePlay, page
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play.costs import points_in_words
from herofolio_rules.games.arrgs.play.pools import current_vitality
from herofolio_rules.text.wording import counted, numeral


def _status(form: ArrgsForm) -> list[Status]:
    evaluation = form.evaluation
    vitality = current_vitality(form.character, evaluation)
    statuses = [
        Status(
            f"Vitality {vitality} of {numeral(evaluation['vitality'])}",
            "heart" if vitality else "",
            urgent=not vitality,
        ),
        Status(points_in_words(form.character, evaluation), "lightning"),
    ]
    if (owed := evaluation.budgets["level_options"].left) > 0:
        statuses.append(Status(f"{counted(owed, 'Option')} to choose", "star"))
    return statuses


PLAY: GamePlay[ArrgsCharacter, Details] = GamePlay(
    (
        page("Checks", "hexagon", checks_page),
        page("Fight", "sword", fight_page),
        page("Spells", "magic-wand", spells_page),
        page("Growth", "trend-up", growth_page),
    ),
    _status,
    after_roll,
)
