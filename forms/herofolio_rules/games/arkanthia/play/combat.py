"""What an encounter needs to know of Arkanthia."""

from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import pools
from herofolio_rules.games.arkanthia.play.pools import HP
from herofolio_rules.play.combat import Combat, Health

COMBAT: Combat[ArkanthiaCharacter] = Combat(
    health_label="Hit Points",
    health=lambda hero, figures: Health(HP.now(hero, figures), figures[HP.key]),
    hurt=lambda hero, figures, damage: pools.lose(hero, HP, damage),
    heal=lambda hero, figures, amount: pools.regain(hero, HP, amount),
    order_rule="Lowest Initiative first. It also acts more often, as the GM decides.",
    number_label="Initiative",
    number=lambda hero, figures: figures["initiative"],
    lowest_first=True,
    states=pools.states,
    is_down=lambda hero, figures: hero.play.dead or HP.collapsed(hero, figures),
    down_label="Unconscious",
    conditions=("In a panic", "Injured", "Prone", "Hidden"),
)
