"""A check of each stat and each path, as data."""

from collections.abc import Sequence
from functools import partial

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, task_dcs
from herofolio_rules.games.ars_memoria.details import Details, PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import checks, traits
from herofolio_rules.games.ars_memoria.play.dice import d20_roll
from herofolio_rules.play.main_rolls import MainRoll, MainRolls, question
from herofolio_rules.play.rolls import Roll
from herofolio_rules.text.wording import numeral

_TASK = question(checks.TASK.label, map(str, TASK_RANKS), str(checks.USUAL_TASK))


def main_rolls(character: ArsMemoriaCharacter, evaluation: Evaluation[Details]) -> MainRolls:
    paths = sorted(checks.path_subjects(evaluation), key=lambda path: -path.rank)
    rolls = [
        MainRoll(
            each.name, numeral(each.rank), [d20_roll(dc) for dc in task_dcs(each.rank)], [_TASK]
        )
        for each in (*checks.stat_subjects(evaluation), *paths)
    ]
    rows = checks.traits_for_the_d20(evaluation.details)
    ticks = [traits.tick_for(row, with_d6=False).label for row in rows]
    return MainRolls(rolls, ticks, partial(_with_traits, rows))


def _with_traits(rows: Sequence[PowerRow], ticked: Sequence[int]) -> Roll:
    return d20_roll(None, traits.bonuses(rows[tick] for tick in ticked).d20)
