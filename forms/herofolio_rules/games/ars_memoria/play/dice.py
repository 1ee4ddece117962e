"""What the d20 of a check and the d6 of magnitude mean."""

from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, Detection, task_dcs
from herofolio_rules.play.rolls import Roll
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral

D20, D6 = 20, 6
CRITICAL = 6
UNSEEN = (Detection.HIDDEN, Detection.UNDETECTED)


def d20_roll(needed: int | None, added: int = 0) -> Roll:
    """The roll of a check or an attack. Ruling: no face always passes or fails."""
    return Roll(dice=(D20,), bonus=added, target=needed)


def dc(rank: int, task: int) -> int:
    """The DC of a task of rank `task`, for a stat or a path of this `rank`."""
    if task not in TASK_RANKS:
        raise HerofolioError(f"A task has a rank from 1 to 6, and not {numeral(task)}.")
    return task_dcs(rank)[TASK_RANKS.index(task)]


def hardest_task(rank: int, total: int) -> int | None:
    """The highest rank of task that this total passes."""
    return max((task for task in TASK_RANKS if total >= dc(rank, task)), default=None)


def evasion_while(detection: Detection, evasion: int, subtlety: int) -> int:
    """What an attack's d20 must reach. Ruling: the attacker's ranks don't change it."""
    return evasion + subtlety if detection is Detection.OBSCURED else evasion


def own_evasion(evaluation: Evaluation, detection: Detection) -> int | None:
    """What an attack on the character must reach, if one can be made."""
    if detection in UNSEEN:
        return None
    return evasion_while(detection, evaluation["evasion"], evaluation["subtlety"])


@record
class Blow:
    """What an attack that hit has done."""

    glances: bool
    critical: bool
    damage: int

    @property
    def name(self) -> str:
        if self.critical:
            return "Glancing critical" if self.glances else "Critical"
        return "Glancing hit" if self.glances else "Hit"


def resolve_blow(base_damage: int, magnitude: int, armor: int) -> Blow:
    """Work out a hit's damage from its magnitude, which is the d6 with what traits add.

    Rulings: a magnitude of 6 or more is critical, and rounding down comes last.
    """
    glances, critical = magnitude <= armor, magnitude >= CRITICAL
    damage = max(base_damage, 0)
    if critical:
        damage *= 2
    if glances:
        damage //= 2
    return Blow(glances, critical, damage)
