"""ARRGS in an encounter."""

from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play import costs, pools
from herofolio_rules.games.arrgs.play.attacks import ATTACK
from herofolio_rules.games.arrgs.play.casting import CAST
from herofolio_rules.games.arrgs.play.checks import CHECK
from herofolio_rules.games.arrgs.play.main_rolls import main_rolls
from herofolio_rules.play.combat import Combat
from herofolio_rules.play.fighters import Health
from herofolio_rules.play.plain_healing import PLAIN_HEALING

COMBAT: Combat[ArrgsCharacter, Details] = Combat(
    health_label="Vitality",
    health=lambda character, evaluation: Health(
        pools.current_vitality(character, evaluation), evaluation["vitality"]
    ),
    hurt=lambda character, _, amount: pools.hurt(character, amount),
    heal=lambda character, _, amount: pools.heal(character, amount),
    order_rule="Highest Initiative first, by our ruling. The GM settles ties.",
    number_label="Initiative",
    number=lambda _, evaluation: evaluation["initiative"],
    at_a_glance=("damage_resistance",),
    at_hand=lambda character, evaluation: (costs.points_in_words(character, evaluation),),
    each_turn=lambda character, _, __: pools.new_turn(character),
    at_end=lambda character, _, __: pools.new_turn(character),
    actions=(ATTACK, CAST, PLAIN_HEALING, CHECK),
    main_rolls=main_rolls,
)
