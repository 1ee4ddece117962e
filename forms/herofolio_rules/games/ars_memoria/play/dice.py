"""What the d20 of a check and the d6 of magnitude mean."""

from dataclasses import dataclass
from typing import Any

from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, Detection, dcs
from herofolio_rules.games.ars_memoria.play_state import Attack
from herofolio_rules.text.wording import numeral

D20, D6 = 20, 6
CRITICAL = 6
UNSEEN = (Detection.HIDDEN, Detection.UNDETECTED)


def dc(rank: int, task: int) -> int:
    if task not in TASK_RANKS:
        raise HerofolioError(f"A task has a rank from 1 to 6, and not {numeral(task)}.")
    return dcs(rank)[TASK_RANKS.index(task)]


def hardest_task(rank: int, total: int) -> int | None:
    """The highest rank of task that this total passes."""
    return max((task for task in TASK_RANKS if total >= dc(rank, task)), default=None)


def evasion(attack: Attack) -> int:
    """Ruling: this is the attack's DC as it stands, whatever the attacker's ranks."""
    if attack.detection in UNSEEN:
        raise HerofolioError(f"A target that is {attack.detection} can't be attacked.")
    return attack.evasion + (attack.subtlety if attack.detection is Detection.OBSCURED else 0)


def own_evasion(values: Evaluation[Any], detection: Detection) -> int | None:
    """What an attack on the character must reach, if one can be made."""
    if detection in UNSEEN:
        return None
    return values["evasion"] + (values["subtlety"] if detection is Detection.OBSCURED else 0)


@dataclass(frozen=True, slots=True)
class Blow:
    magnitude: int
    glances: bool
    critical: bool
    damage: int


def blow(attack: Attack, d6: int) -> Blow:
    """Rulings: a modified d6 of 6 or more is critical, and rounding down comes last."""
    magnitude = d6 + attack.d6
    glances, critical = magnitude <= attack.armor, magnitude >= CRITICAL
    damage = attack.damage * (2 if critical else 1) // (2 if glances else 1)
    return Blow(magnitude, glances, critical, damage)
