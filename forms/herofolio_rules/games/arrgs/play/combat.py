"""ARRGS in an encounter."""

from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play import pools
from herofolio_rules.play.combat import Combat, Health

COMBAT: Combat[ArrgsCharacter] = Combat(
    health_label="Vitality",
    health=lambda character, values: Health(
        pools.remaining(values["vitality"], character.play.vitality_spent), values["vitality"]
    ),
    hurt=lambda character, _, amount: pools.hurt(character, amount),
    heal=lambda character, _, amount: pools.heal(character, amount),
    order_rule="Highest Initiative first, by our ruling. The GM settles ties.",
    number_label="Initiative",
    number=lambda _, values: values["initiative"],
)
