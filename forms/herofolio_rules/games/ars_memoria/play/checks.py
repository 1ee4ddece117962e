"""A check of a stat, a path or a skill."""

from fractions import Fraction
from functools import partial

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, Stat
from herofolio_rules.games.ars_memoria.details import Details, PowerRow
from herofolio_rules.games.ars_memoria.play import traits
from herofolio_rules.games.ars_memoria.play.dice import d20_roll, dc, hardest_task
from herofolio_rules.games.ars_memoria.play.rerolls import D20Roll
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Pick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.roll_odds import success_chance
from herofolio_rules.play.rolls import Roll, Rolled
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, numeral

SECRET = "secret"
USUAL_TASK = 2
TASK = Pick(
    "task",
    "The task's rank",
    (*(Alternative(str(task), str(task)) for task in TASK_RANKS), Alternative(SECRET, "Secret")),
    usual=str(USUAL_TASK),
    lasting=True,
)


@record
class CheckSubject:
    """What a check can be made with: a stat, a path or a skill."""

    key: str
    name: str
    rank: int
    # A skill's degree.
    degree: str = ""
    starter: bool = False

    def detail(self, task: int | None) -> str:
        """Such as "DC 15 · Adept". A secret task has no DC."""
        needed = "" if task is None else f"DC {numeral(dc(self.rank, task))}"
        return joined(" · ", needed, self.degree)


def stat_subjects(evaluation: Evaluation[Details]) -> list[CheckSubject]:
    return [CheckSubject(stat.value, stat.label, evaluation[stat]) for stat in Stat]


def path_subjects(evaluation: Evaluation[Details]) -> list[CheckSubject]:
    subjects = []
    for row in evaluation.details.paths:
        name = row.path.name.strip() or "Unnamed path"
        subjects.append(
            CheckSubject(f"path:{row.index}", name, row.path.rank, "", row.path.starter)
        )
    return subjects


def skill_subjects(evaluation: Evaluation[Details]) -> list[CheckSubject]:
    """Ruling: a skill rolls its stat, and the GM says what its degree adds."""
    subjects = []
    for stat, row in evaluation.details.stats.items():
        for place, skill in enumerate(row.skills):
            key, name = f"skill:{stat}:{place}", skill.name.strip() or stat.label
            subjects.append(
                CheckSubject(key, name, evaluation[stat], skill.degree.label, skill.starter)
            )
    return subjects


def all_subjects(evaluation: Evaluation[Details]) -> list[CheckSubject]:
    return [*stat_subjects(evaluation), *path_subjects(evaluation), *skill_subjects(evaluation)]


def _subjects(setup: Setup) -> list[CheckSubject]:
    return all_subjects(setup.actor.evaluation) if setup.actor.evaluation else []


def _subject(setup: Setup) -> CheckSubject:
    for subject in _subjects(setup):
        if subject.key == setup.using:
            return subject
    raise HerofolioError(f"{setup.actor.name} no longer has that stat, path or skill.")


def _task(setup: Setup) -> int | None:
    picked = setup.picked(TASK)
    return None if picked == SECRET else int(picked)


def traits_for_the_d20(details: Details | None) -> list[PowerRow]:
    return [trait for trait in traits.modifying_traits(details) if trait.power.d20]


def _roll(setup: Setup) -> Roll:
    task, every = _task(setup), traits_for_the_d20(traits.details_of(setup.actor))
    ticked = [trait for trait in every if setup.ticked(traits.tick_for(trait, with_d6=False))]
    added = traits.bonuses(ticked, setup.amount(traits.ADDED_TO_D20)).d20
    return d20_roll(None if task is None else dc(_subject(setup).rank, task), added)


def _check(setup: Setup, dice: Dice) -> Outcome:
    subject = _subject(setup)
    rolled = _roll(setup).throw(dice, "for the check")
    return D20Roll(
        setup, f"{subject.name} check", rolled, partial(_judge, subject)
    ).before_outcome()


def _judge(subject: CheckSubject, setup: Setup, rolled: Rolled) -> Outcome:
    line = check_line(subject.name, subject.rank, _task(setup), rolled)
    return Outcome(setup, (line,), line.verdict, line.mark)


def check_line(name: str, rank: int, task: int | None, rolled: Rolled) -> LogEntry:
    """Tell how a check went. For a secret task, that is the hardest one which it would pass."""
    if task is None:
        best = hardest_task(rank, rolled.total)
        verdict = f"Passes up to rank {best}" if best else "Passes no task"
        text = f"{rolled.sum_in_words}, at rank {numeral(rank)}. The GM tells you how it went."
    else:
        verdict, needed = rolled.verdict, numeral(dc(rank, task))
        text = f"{rolled.sum_in_words} against DC {needed}, for a rank {task} task."
    return log_entry(text, rolled.shown, title=f"{name} check", verdict=verdict, mark=rolled.mark)


def _means(setup: Setup) -> list[Alternative]:
    task = _task(setup)
    return [Alternative(each.key, each.name, each.detail(task)) for each in _subjects(setup)]


def _choices(setup: Setup) -> list[ActionChoice]:
    every = traits_for_the_d20(traits.details_of(setup.actor))
    return [TASK, *(traits.tick_for(trait, with_d6=False) for trait in every), traits.ADDED_TO_D20]


def _chance(setup: Setup) -> Fraction | None:
    return success_chance(_roll(setup))


CHECK = Action(
    "Check",
    "hexagon",
    _check,
    aim=Aim.NOBODY,
    offered=lambda actor: actor.sheet is not None,
    means=_means,
    choices=_choices,
    chance=_chance,
    hint="A d20, at or over the DC. A skill's trait or technique may take the check's place.",
)
