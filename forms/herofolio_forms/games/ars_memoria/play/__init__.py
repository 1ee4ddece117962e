"""Ars Memoria at the table."""

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.games.ars_memoria.play.checks import checks
from herofolio_forms.games.ars_memoria.play.fight import fight
from herofolio_forms.games.ars_memoria.play.growth import growth
from herofolio_forms.games.ars_memoria.play.techniques import techniques
from herofolio_forms.play.statuses import Status
from herofolio_forms.play.view import GamePlay, page
from herofolio_rules.games.ars_memoria.book import Detection, Resource
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.text.wording import numeral


def _status(form: ArsForm) -> list[Status]:
    most, detection = form.evaluation["health"], form.character.play.detection
    health = pools.health(form.character, most)
    statuses = [
        Status(f"Health {health} of {numeral(most)}", "heart" if health else "", urgent=not health)
    ]
    for resource in Resource:
        left = pools.left(form.character, resource, form.evaluation)
        statuses.append(Status(f"{resource.label} {left}"))
    if detection is not Detection.DETECTED:
        statuses.append(Status(detection.label, "eye-slash"))
    return statuses


PLAY: GamePlay[ArsMemoriaCharacter, Details] = GamePlay(
    (
        page("Checks", "hexagon", checks),
        page("Fight", "sword", fight),
        page("Techniques", "sparkle", techniques),
        page("Growth", "trend-up", growth),
    ),
    _status,
)
