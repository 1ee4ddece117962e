"""ARRGS at the table."""

from herofolio_forms.games.arrgs.parts import ArrgsForm
from herofolio_forms.games.arrgs.play.checks import checks
from herofolio_forms.games.arrgs.play.fight import fight
from herofolio_forms.games.arrgs.play.growth import after_roll, growth
from herofolio_forms.games.arrgs.play.spells import spells
from herofolio_forms.play.view import GamePlay, Status, page
from herofolio_rules.games.arrgs.play.pools import remaining
from herofolio_rules.text.wording import counted, numeral


def _status(form: ArrgsForm) -> list[Status]:
    values, play = form.evaluation, form.character.play
    vitality = remaining(values["vitality"], play.vitality_spent)
    points = remaining(values["action_points"], play.action_points_spent)
    more = remaining(values["additional_action_points"], play.additional_action_points_spent)
    owed = values.budgets["level_options"].left
    return [
        Status(
            f"Vitality {vitality} of {numeral(values['vitality'])}",
            "heart" * bool(vitality),
            urgent=not vitality,
        ),
        Status(f"Action Points {points} + {more}", "lightning"),
        *([Status(f"{counted(owed, 'Option')} to choose", "star")] if owed > 0 else []),
    ]


PLAY = GamePlay(
    (
        page("Checks", "hexagon", checks),
        page("Fight", "sword", fight),
        page("Spells", "magic-wand", spells),
        page("Growth", "trend-up", growth),
    ),
    _status,
    after_roll,
)
