"""The exact chance of a check, and of each way in which an attack can end."""

from dataclasses import dataclass
from fractions import Fraction

from herofolio_rules.games.ars_memoria.book import TASK_RANKS
from herofolio_rules.games.ars_memoria.play import dice
from herofolio_rules.games.ars_memoria.play_state import ArsMemoriaPlay, Attack

_MIDDLING = 3


def reaching(dc: int, d20: int = 0) -> Fraction:
    """That the die, with `d20` added, is at or over `dc`. No face always wins or loses."""
    return Fraction(min(max(dice.D20 + 1 + d20 - dc, 0), dice.D20), dice.D20)


def success(rank: int, task: int, d20: int = 0) -> Fraction:
    return reaching(dice.dc(rank, task), d20)


def by_task(rank: int, d20: int = 0) -> dict[int, Fraction]:
    return {task: success(rank, task, d20) for task in TASK_RANKS}


def telling_task(rank: int) -> int:
    """The most middling rank of task at which one more rank changes the odds."""
    changed = [task for task in TASK_RANKS if success(rank, task) != success(rank + 1, task)]
    return min(changed or TASK_RANKS, key=lambda task: abs(task - _MIDDLING))


def glancing(armor: int) -> Fraction:
    """That a hit with a plain d6 glances."""
    attack = Attack(armor=min(max(armor, 0), dice.D6))
    return Fraction(sum(dice.blow(attack, n).glances for n in range(1, dice.D6 + 1)), dice.D6)


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """The first four add up to 1. A critical that glances does full damage, and is `full`."""

    miss: Fraction
    half: Fraction
    full: Fraction
    double: Fraction
    average_damage: Fraction

    @property
    def hit(self) -> Fraction:
        return 1 - self.miss


def attack_odds(attack: Attack) -> AttackOdds:
    hit = reaching(dice.evasion(attack), attack.d20)
    blows = [dice.blow(attack, face) for face in range(1, dice.D6 + 1)]
    steps, each = [blow.critical - blow.glances for blow in blows], hit / dice.D6
    half, full, double = (each * steps.count(step) for step in (-1, 0, 1))
    return AttackOdds(1 - hit, half, full, double, each * sum(blow.damage for blow in blows))


def of_reroll(play: ArsMemoriaPlay) -> Fraction | None:
    """That a new d20 would succeed, where what it must reach is known."""
    attack, check = play.last_attack, play.last_check
    if attack:
        return None if attack.detection in dice.UNSEEN else attack_odds(attack).hit
    if check and check.task in TASK_RANKS and check.task is not None:
        return success(check.rank, check.task, check.d20)
    return None
