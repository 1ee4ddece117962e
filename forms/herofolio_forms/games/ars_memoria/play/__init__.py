"""Ars Memoria at the table."""

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.games.ars_memoria.play.checks import checks, rerolls
from herofolio_forms.games.ars_memoria.play.fight import fight
from herofolio_forms.games.ars_memoria.play.growth import growth
from herofolio_forms.games.ars_memoria.play.techniques import techniques
from herofolio_forms.play.view import GamePlay, Status, page
from herofolio_rules.games.ars_memoria.book import Detection, Resource
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.text.wording import numeral


def _status(form: ArsForm) -> list[Status]:
    most, detection = form.evaluation["health"], form.character.play.detection
    health = pools.health(form.character, most)
    return [
        Status(f"Health {health} of {numeral(most)}", "heart" * bool(health), urgent=not health),
        *(
            Status(f"{each.label} {pools.left(form.character, each, form.evaluation)}")
            for each in Resource
        ),
        *([] if detection is Detection.DETECTED else [Status(detection.label, "eye-slash")]),
    ]


PLAY = GamePlay(
    (
        page("Checks", "hexagon", checks),
        page("Fight", "sword", fight),
        page("Techniques", "sparkle", techniques),
        page("Growth", "trend-up", growth),
    ),
    _status,
    rerolls,
)
