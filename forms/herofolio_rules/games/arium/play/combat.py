"""What Play and an encounter need to know of a fight in Arium."""

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import health, stock_qualities
from herofolio_rules.games.arium.play.actions.attacking import ATTACK, DEFEND
from herofolio_rules.games.arium.play.actions.rescuing import DEATH_TEST, HEAL, STABILIZE
from herofolio_rules.games.arium.play.actions.testers import has_attribute
from herofolio_rules.games.arium.play.actions.testing import ASSIST, OPPOSED, TEST, TOKENS
from herofolio_rules.games.arium.play.dice import Test
from herofolio_rules.games.arium.play.main_rolls import main_rolls
from herofolio_rules.games.arium.play.odds import playable
from herofolio_rules.games.arium.play_state import Edge
from herofolio_rules.play.combat import Combat, CombatFigure, GameCondition, main_figures
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter, Health
from herofolio_rules.text.wording import counted

# The actions of a character's Fight page. Its Tests and its tokens have pages of their own.
FIGHTING = (DEATH_TEST, ATTACK, DEFEND, HEAL, STABILIZE, ASSIST)


def _states(hero: AriumCharacter, values: Evaluation) -> tuple[str, ...]:
    if hero.play.dead:
        return ("Dead",)
    states = []
    if hero.play.damage >= values["health"]:
        states.append("Unconscious")
        if health.owes_death_test(hero):
            states.append("Must Test against death")
    if hero.play.stabilized:
        states.append("Stabilized")
    return tuple(states)


def _at_hand(hero: AriumCharacter, values: Evaluation) -> tuple[str, ...]:
    held = counted(values["starting_tokens"] - hero.play.tokens_spent, "token")
    return (held,) if hero.play.buff is Edge.NONE else (held, hero.play.buff.as_buff)


def _figures(one: AriumCharacter | Fodder, values: Evaluation) -> list[CombatFigure]:
    lacks = [it.label for it in one.lacks if not one.has(it)] if isinstance(one, Fodder) else []
    return [
        CombatFigure(each.label, "–", "It doesn't apply.") if each.label in lacks else each
        for each in main_figures(one, values)
    ]


def _roll_initiative(fighter: Fighter, awareness: int, dice: Dice) -> int:
    effects = tuple(effect for each in stock_qualities.always(fighter) for effect in each.effects)
    if not has_attribute(fighter, "awareness"):
        return 0
    return Test(playable(awareness), effects).roll(dice, "for Awareness").hits


COMBAT: Combat[AriumCharacter, None] = Combat(
    health_label="Health",
    health=lambda hero, values: Health(values["health"] - hero.play.damage, values["health"]),
    hurt=lambda hero, values, damage: health.take_damage(hero, damage),
    heal=lambda hero, values, points: health.heal(hero, points),
    order_rule="Everyone makes an Awareness Test. Most Hits go first, and the party wins a tie.",
    number_label="Awareness",
    number=lambda hero, values: values["awareness"],
    roll=_roll_initiative,
    score_label="Hits",
    tie=lambda contender, dice: contender.in_party,
    states=_states,
    is_down=lambda hero, values: hero.play.dead or hero.play.damage >= values["health"],
    conditions=(
        GameCondition(Edge.ADVANTAGE.label),
        GameCondition(Edge.DISADVANTAGE.label),
        GameCondition("Surprised"),
    ),
    at_a_glance=("resistance",),
    at_hand=_at_hand,
    figures=_figures,
    placed=lambda hero, round, hits: update_play(hero, round=round, initiative=hits),
    each_round=lambda hero, values, dice: health.next_round(hero),
    each_turn=lambda hero, values, dice: health.begin_turn(hero),
    at_end=lambda hero, values, dice: health.end_fight(hero, dice),
    actions=(*FIGHTING, TEST, OPPOSED, TOKENS),
    main_rolls=main_rolls,
)
