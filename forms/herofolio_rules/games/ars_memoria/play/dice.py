"""What the d20 of a check and the d6 of magnitude mean."""

from dataclasses import dataclass

from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, Detection, task_dcs
from herofolio_rules.games.ars_memoria.play_state import Attack
from herofolio_rules.text.wording import numeral

D20, D6 = 20, 6
CRITICAL = 6
UNSEEN = (Detection.HIDDEN, Detection.UNDETECTED)


def dc(rank: int, task: int) -> int:
    """The DC of a task of rank `task`, for a stat or a path of this `rank`."""
    if task not in TASK_RANKS:
        raise HerofolioError(f"A task has a rank from 1 to 6, and not {numeral(task)}.")
    return task_dcs(rank)[TASK_RANKS.index(task)]


def hardest_task(rank: int, total: int) -> int | None:
    """The highest rank of task that this total passes."""
    return max((task for task in TASK_RANKS if total >= dc(rank, task)), default=None)


def target_evasion(attack: Attack) -> int:
    """What an attack's d20 must reach. Ruling: the attacker's ranks don't change it."""
    if attack.detection in UNSEEN:
        raise HerofolioError(f"A target that is {attack.detection} can't be attacked.")
    if attack.detection is Detection.OBSCURED:
        return attack.evasion + attack.subtlety
    return attack.evasion


def own_evasion(evaluation: Evaluation, detection: Detection) -> int | None:
    """What an attack on the character must reach, if one can be made."""
    if detection in UNSEEN:
        return None
    if detection is Detection.OBSCURED:
        return evaluation["evasion"] + evaluation["subtlety"]
    return evaluation["evasion"]


@dataclass(frozen=True, slots=True)
class Blow:
    """What an attack that hit has done."""

    magnitude: int
    glances: bool
    critical: bool
    damage: int


def resolve_blow(attack: Attack, d6: int) -> Blow:
    """Work out a hit's damage from the face of its d6.

    Rulings: a modified d6 of 6 or more is critical, and rounding down comes last.
    """
    magnitude = d6 + attack.d6
    glances, critical = magnitude <= attack.armor, magnitude >= CRITICAL
    damage = attack.damage
    if critical:
        damage *= 2
    if glances:
        damage //= 2
    return Blow(magnitude, glances, critical, damage)
