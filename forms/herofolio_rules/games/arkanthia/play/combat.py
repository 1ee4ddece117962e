"""What Play and an encounter need to know of a fight in Arkanthia."""

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, Talent
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import harm, pools, recovery
from herofolio_rules.games.arkanthia.play.attacking import ATTACK, is_weapon_in_hand
from herofolio_rules.games.arkanthia.play.casting import CAST
from herofolio_rules.games.arkanthia.play.dice import DODGE
from herofolio_rules.games.arkanthia.play.helping import HELP, SHOCK
from herofolio_rules.games.arkanthia.play.main_rolls import main_rolls
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR
from herofolio_rules.games.arkanthia.play.testing import TEST
from herofolio_rules.play.choices import short_label
from herofolio_rules.play.combat import Combat, CombatFigure, GameCondition
from herofolio_rules.play.fighters import Health
from herofolio_rules.text.wording import shortened, tidy

_LOOKED_UP = (*ATTRIBUTES, DODGE, "initiative", "range", *Talent)
_MOST_WEAPONS = 7
_LONGEST_DAMAGE = 9


def _other_pools(character: ArkanthiaCharacter, evaluation: Evaluation[Details]) -> tuple[str, ...]:
    return tuple(f"{pool.abbreviation} {pool.now(character, evaluation)}" for pool in (MP, MR))


def _figures(character: ArkanthiaCharacter, evaluation: Evaluation[Details]) -> list[CombatFigure]:
    weapons = [
        CombatFigure(
            short_label(each.name, "Weapon"),
            shortened(tidy(each.damage), _LONGEST_DAMAGE),
            each.damage,
        )
        for each in character.equipment
        if is_weapon_in_hand(each)
    ]
    values = (evaluation.values[key] for key in _LOOKED_UP)
    return [*weapons[:_MOST_WEAPONS], *(CombatFigure.of(value) for value in values if value.in_use)]


COMBAT: Combat[ArkanthiaCharacter, Details] = Combat(
    health_label="Hit Points",
    health=lambda character, evaluation: Health(HP.now(character, evaluation), evaluation[HP.key]),
    hurt=lambda character, evaluation, damage: harm.lose(character, HP, damage),
    heal=lambda character, evaluation, amount: recovery.regain(character, HP, amount),
    order_rule="Lowest Initiative first. It also acts more often, as the GM decides.",
    number_label="Initiative",
    number=lambda character, evaluation: evaluation["initiative"],
    lowest_first=True,
    states=pools.states,
    is_down=lambda character, evaluation: character.play.dead or HP.has_collapsed(character),
    down_label="Unconscious",
    conditions=(
        GameCondition("In a panic"),
        GameCondition("Injured"),
        GameCondition("Prone"),
        GameCondition("Hidden"),
    ),
    at_a_glance=(DODGE,),
    figures=_figures,
    main_rolls=main_rolls,
    at_hand=_other_pools,
    actions=(ATTACK, CAST, HELP, SHOCK, TEST),
)
