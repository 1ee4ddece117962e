"""Ars Memoria in an encounter."""

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import Detection, Resource
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.games.ars_memoria.play.attacks import ATTACK
from herofolio_rules.games.ars_memoria.play.checks import CHECK
from herofolio_rules.games.ars_memoria.play.main_rolls import main_rolls
from herofolio_rules.games.ars_memoria.play.techniques import TECHNIQUE
from herofolio_rules.play.combat import Combat, GameCondition
from herofolio_rules.play.fighters import Health
from herofolio_rules.play.plain_healing import PLAIN_HEALING


def _health(character: ArsMemoriaCharacter, evaluation: Evaluation[Details]) -> Health:
    most = evaluation["health"]
    return Health(pools.health(character, most), most)


def _states(character: ArsMemoriaCharacter, evaluation: Evaluation[Details]) -> tuple[str, ...]:
    detection = character.play.detection
    down = ("Down",) if _health(character, evaluation).now <= 0 else ()
    return down if detection is Detection.DETECTED else (*down, detection.label)


def _resources(character: ArsMemoriaCharacter, evaluation: Evaluation[Details]) -> tuple[str, ...]:
    return tuple(f"{each.label} {pools.left(character, each, evaluation)}" for each in Resource)


COMBAT: Combat[ArsMemoriaCharacter, Details] = Combat(
    health_label="Health",
    health=_health,
    hurt=lambda character, _, amount: pools.hurt(character, amount),
    heal=lambda character, _, amount: pools.heal(character, amount),
    order_rule="The side that started it goes first, and the party fixes its own order.",
    by_sides=True,
    states=_states,
    at_a_glance=("evasion", "armor"),
    at_hand=_resources,
    each_round=lambda character, _, __: pools.new_round(character),
    at_end=lambda character, _, __: pools.new_round(character),
    actions=(ATTACK, TECHNIQUE, PLAIN_HEALING, CHECK),
    main_rolls=main_rolls,
    conditions=tuple(
        GameCondition(detection.label)
        for detection in (Detection.OBSCURED, Detection.HIDDEN, Detection.UNDETECTED)
    ),
)
