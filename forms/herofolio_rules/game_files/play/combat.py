"""A game file's part in an encounter."""

from dataclasses import replace
from functools import partial

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.loading import LoadedGame, game_of, standing_of
from herofolio_rules.game_files.play.actions import actions_of, main_rolls_of
from herofolio_rules.game_files.play.pools import (
    can_store,
    pool_called,
    pools_in_use,
    restore,
    spilling_from,
    worsen,
)
from herofolio_rules.game_files.play.relabelling import relabelled_combat
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.game_files.translating import track_path
from herofolio_rules.play.combat import AnyCombat, Combat, GameCondition
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter, Health
from herofolio_rules.play.main_rolls import MainRolls
from herofolio_rules.play.rolls import Roll
from herofolio_rules.text.wording import numeral

_MOST_AT_HAND = 3


def combat_of(loaded: LoadedGame, base: AnyCombat | None) -> AnyCombat:
    """A hack keeps that of its `base`, and adds its rolls and its pools."""
    program, fighting = loaded.program, loaded.game.encounter
    if base:
        base = relabelled_combat(program, base)
        return replace(
            base,
            actions=(*base.actions, *actions_of(program)),
            at_hand=partial(_at_hand, base),
            main_rolls=partial(_main_rolls, base),
            pools_in_formulas=_pools_in_formulas,
        )
    health, order = health_pool(program), loaded.game.top.by_key.get(folded(fighting.initiative))
    armor = loaded.game.top.by_key.get(folded(fighting.armor))
    return Combat(
        health_label=health.label if health else "",
        health=_health,
        hurt=lambda character, evaluation, amount: worsen(*_hit(character, evaluation), amount),
        heal=lambda character, evaluation, amount: restore(*_hit(character, evaluation), amount),
        order_rule=_order_rule(fighting, order),
        number_label=order.label if order else "",
        number=_number,
        roll=partial(_score, Roll(dice=fighting.dice)) if fighting.dice else None,
        score_label="Initiative" if fighting.dice else "",
        lowest_first=fighting.lowest_first,
        by_sides=not (order or fighting.dice),
        is_down=_is_down,
        conditions=tuple(map(GameCondition, fighting.conditions)),
        at_a_glance=(armor.key,) if armor else (),
        at_hand=partial(_at_hand, None),
        actions=actions_of(program),
        main_rolls=partial(_main_rolls, None),
        pools_in_formulas=_pools_in_formulas,
    )


def _main_rolls(base: AnyCombat | None, hero: Character, evaluation: Evaluation) -> MainRolls:
    own = base.main_rolls(hero, evaluation) if base else MainRolls()
    if not isinstance(hero.definition, LoadedGame):
        return own
    combat = base or combat_of(hero.definition, None)
    added = main_rolls_of(hero.definition.program, combat.fighter(hero, lambda _: evaluation))
    return replace(own, rolls=[*own.rolls, *added])


def _pools_in_formulas(hero: Character, evaluation: Evaluation) -> dict[str, range]:
    if not isinstance(hero.definition, LoadedGame):
        return {}
    standing = standing_of(hero, evaluation)
    pools = filter(standing.in_use, standing.program.pools_in_formulas)
    return {track_path(pool): can_store(standing, pool) for pool in pools}


def health_pool(program: Program) -> parts.Figure | None:
    """The pool that damage is taken from: the one that the file names, or else its first."""
    if program.game.extends:
        return None
    named = folded(program.game.encounter.health)
    pools = [each for each in program.pools if folded(each.key) == named or not named]
    return next((each for each in pools if not each.starts_empty), pools[0] if pools else None)


def _health_in_use(standing: Standing) -> parts.Figure | None:
    pool = health_pool(standing.program)
    return pool_called(standing, pool.key) if pool else None


def _health(character: Character, evaluation: Evaluation) -> Health:
    """Of a pool that starts empty, it is the room that is left."""
    standing = standing_of(character, evaluation)
    if (pool := _health_in_use(standing)) is None:
        return Health(0, 0)
    return _health_of(standing, pool)


def _health_of(standing: Standing, pool: parts.Figure) -> Health:
    track = standing.track(pool)
    return Health(track.size - track.now if pool.starts_empty else track.now, track.size)


def _is_down(character: Character, evaluation: Evaluation) -> bool:
    """Where damage spills from one pool into another, it is the last that counts."""
    standing = standing_of(character, evaluation)
    if (pool := _health_in_use(standing)) is None:
        return False
    health = _health_of(standing, spilling_from(standing, pool)[-1])
    return health.now <= 0 < health.most


def _hit(character: Character, evaluation: Evaluation) -> tuple[Standing, parts.Figure]:
    standing = standing_of(character, evaluation)
    if (pool := _health_in_use(standing)) is None:
        raise HerofolioError(f"{standing.game.title} has no pool that damage is taken from.")
    return standing, pool


def _number(character: Character, evaluation: Evaluation) -> int:
    """Each goes by its own version of the game."""
    game = game_of(character).game
    order = game.top.by_key.get(folded(game.encounter.initiative))
    return evaluation[order.key] if order and order.key in evaluation.values else 0


def _score(roll: Roll, fighter: Fighter, number: int, dice: Dice) -> int:
    return number + roll.throw(dice, f"for {fighter.name}'s initiative").total


def _order_rule(fighting: parts.Fighting, order: parts.Thing | None) -> str:
    first = "lowest" if fighting.lowest_first else "highest"
    if fighting.dice:
        plus = f" + {order.label}" if order else ""
        return (
            f"Everyone rolls {Roll(dice=fighting.dice).notation}{plus}, and the {first} goes first."
        )
    if order:
        return f"The {first} {order.label} goes first."
    return "One whole side acts, and then the other."


def _at_hand(
    base: AnyCombat | None, character: Character, evaluation: Evaluation
) -> tuple[str, ...]:
    """The pools besides health: "Luck 2"."""
    own = base.at_hand(character, evaluation) if base else ()
    if not isinstance(character.definition, LoadedGame):
        return own
    standing = standing_of(character, evaluation)
    health = health_pool(standing.program)
    others = [pool for pool in pools_in_use(standing) if pool is not health][:_MOST_AT_HAND]
    return (*own, *(f"{pool.label} {numeral(standing.track(pool).now)}" for pool in others))
