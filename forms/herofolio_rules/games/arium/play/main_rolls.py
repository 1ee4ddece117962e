"""A Test of each attribute, as data."""

from collections.abc import Sequence
from functools import partial

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import ATTRIBUTES, Effect
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play.dice import AVERAGE, TARGETS, Test
from herofolio_rules.games.arium.play.usable_qualities import usable_qualities
from herofolio_rules.play.dice import MOST_DICE
from herofolio_rules.play.main_rolls import MainRoll, MainRolls, question
from herofolio_rules.play.rolls import Roll

_EDGES = (Effect.ADVANTAGE, Effect.DISADVANTAGE)
# So many that the Banes of one Test never take all of them, which would hide how many they take.
_AMPLE_POOL = 50
_TARGET_NAMES = {hits: f"{hits} · {name}" for hits, name in TARGETS.items()}
_TARGET = question("Target", _TARGET_NAMES.values(), _TARGET_NAMES[AVERAGE])


def main_rolls(hero: AriumCharacter, evaluation: Evaluation[None]) -> MainRolls:
    rolls = []
    for value in (evaluation.values[key] for key in ATTRIBUTES):
        pool = min(max(value.number, 0), MOST_DICE)
        tests = [Test(pool, target=target).as_roll() for target in TARGETS]
        rolls.append(MainRoll(value.label, value.shown, tests, [_TARGET]))
    qualities = [each for each in usable_qualities(hero) if each.effects]
    names = [*(edge.label for edge in _EDGES), *(quality.name for quality in qualities)]
    effects = [*((edge,) for edge in _EDGES), *(quality.effects for quality in qualities)]
    return MainRolls(rolls, names, partial(_with_effects, effects))


def _with_effects(effects: Sequence[Sequence[Effect]], ticked: Sequence[int]) -> Roll:
    return Test(_AMPLE_POOL, tuple(each for tick in ticked for each in effects[tick])).as_roll()
