"""The exact chance of a check, and of each way in which an attack can end."""

from dataclasses import dataclass
from fractions import Fraction

from herofolio_rules.games.ars_memoria.book import TASK_RANKS
from herofolio_rules.games.ars_memoria.play import dice
from herofolio_rules.games.ars_memoria.play_state import ArsMemoriaPlay, Attack

_MIDDLE_TASK = 3
_D6_FACES = range(1, dice.D6 + 1)


def reaching(dc: int, d20: int = 0) -> Fraction:
    """The chance that the die, with `d20` added, reaches `dc`. No face always wins or loses."""
    lowest_winning_face = dc - d20
    winning_faces = dice.D20 - lowest_winning_face + 1
    return Fraction(min(max(winning_faces, 0), dice.D20), dice.D20)


def success(rank: int, task: int, d20: int = 0) -> Fraction:
    """The chance that a stat or a path of this `rank` passes a task of rank `task`."""
    return reaching(dice.dc(rank, task), d20)


def by_task(rank: int, d20: int = 0) -> dict[int, Fraction]:
    """The chance of success for each rank of task."""
    return {task: success(rank, task, d20) for task in TASK_RANKS}


def example_task(rank: int) -> int:
    """The rank of task that shows what one more rank is worth.

    Of the tasks whose odds it changes, that is the one nearest to the middle.
    """
    changed = [task for task in TASK_RANKS if success(rank, task) != success(rank + 1, task)]
    return min(changed or TASK_RANKS, key=lambda task: abs(task - _MIDDLE_TASK))


def glancing(armor: int) -> Fraction:
    """The chance that a hit glances off this armor, with nothing added to its d6."""
    attack = Attack(armor=min(max(armor, 0), dice.D6))
    glancing_faces = [face for face in _D6_FACES if dice.resolve_blow(attack, face).glances]
    return Fraction(len(glancing_faces), dice.D6)


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """The chances that an attack misses, or does half, full or double damage. They add up to 1."""

    miss: Fraction
    half: Fraction
    full: Fraction
    double: Fraction
    average_damage: Fraction

    @property
    def hit(self) -> Fraction:
        return 1 - self.miss


def attack_odds(attack: Attack) -> AttackOdds:
    """Work out the odds of an attack. A critical that also glances does full damage."""
    hit = reaching(dice.target_evasion(attack), attack.d20)
    each_face = hit / dice.D6
    half = full = double = average_damage = Fraction(0)
    for face in _D6_FACES:
        blow = dice.resolve_blow(attack, face)
        average_damage += each_face * blow.damage
        if blow.glances and not blow.critical:
            half += each_face
        elif blow.critical and not blow.glances:
            double += each_face
        else:
            full += each_face
    return AttackOdds(1 - hit, half, full, double, average_damage)


def of_reroll(play: ArsMemoriaPlay) -> Fraction | None:
    """The chance that a reroll succeeds, or None if what it must reach isn't known."""
    attack, check = play.last_attack, play.last_check
    if attack:
        return None if attack.detection in dice.UNSEEN else attack_odds(attack).hit
    if check and check.task is not None and check.task in TASK_RANKS:
        return success(check.rank, check.task, check.d20)
    return None
