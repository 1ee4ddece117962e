"""Ars Memoria in an encounter."""

from herofolio_rules.games.ars_memoria.book import Detection
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.play.combat import Combat, Health

_UNUSUAL = tuple(each for each in Detection if each is not Detection.DETECTED)

COMBAT: Combat[ArsMemoriaCharacter] = Combat(
    health_label="Health",
    health=lambda character, values: Health(
        pools.health(character, values["health"]), values["health"]
    ),
    hurt=lambda character, _, amount: pools.hurt(character, amount),
    heal=lambda character, _, amount: pools.heal(character, amount),
    order_rule="The side that started it goes first, and the party fixes its own order.",
    by_sides=True,
    states=lambda character, _: tuple(d.label for d in _UNUSUAL if d is character.play.detection),
    conditions=tuple(each.label for each in _UNUSUAL),
)
