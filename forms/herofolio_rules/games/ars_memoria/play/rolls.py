"""Checks, attacks and their rerolls, each written in the log."""

from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria.book import Resource, TalentKind, UseTime
from herofolio_rules.games.ars_memoria.details import Details, PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.games.ars_memoria.play.dice import (
    D6,
    D20,
    Blow,
    dc,
    hardest_task,
    resolve_blow,
    target_evasion,
)
from herofolio_rules.games.ars_memoria.play_state import Attack, Check
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral

# Focus buys a reroll before the outcome is told, and Stamina after.
REROLL_RESOURCES = (Resource.FOCUS, Resource.STAMINA)


class DiceBonuses(NamedTuple):
    """What is added to each die."""

    d20: int
    d6: int


def modifying_traits(details: Details) -> tuple[PowerRow, ...]:
    """List the traits that change a die. One that needs a bond works only while it is held."""
    rows = []
    for row in details.powers:
        changes_a_die = row.power.kind is TalentKind.TRAIT and (row.power.d20 or row.power.d6)
        is_at_work = row.bonded or not row.power.bonds.amount
        if changes_a_die and is_at_work:
            rows.append(row)
    return tuple(rows)


def modifiers(traits: Iterable[PowerRow], d20: int = 0, d6: int = 0) -> DiceBonuses:
    """Add up what these traits add to each die. `d20` and `d6` are for anything else."""
    for row in traits:
        d20 += row.power.d20
        d6 += row.power.d6
    return DiceBonuses(d20, d6)


def roll_check(character: ArsMemoriaCharacter, check: Check, dice: Dice) -> ArsMemoriaCharacter:
    """Roll a check, and keep it for a reroll."""
    return _roll_check(character, check, dice, opening="")


def roll_attack(character: ArsMemoriaCharacter, attack: Attack, dice: Dice) -> ArsMemoriaCharacter:
    """Roll an attack as this round's action, and keep it for a reroll."""
    return _roll_attack(pools.mark_used(character, UseTime.ACTION), attack, dice, opening="")


def reroll(character: ArsMemoriaCharacter, resource: Resource, dice: Dice) -> ArsMemoriaCharacter:
    """Roll the last check or attack again. Ruling: it costs one point, and the new die stands."""
    if resource not in REROLL_RESOURCES:
        raise HerofolioError(f"{resource.label} buys no reroll. Focus and Stamina do.")
    play, opening = character.play, f"Rerolled for 1 {resource.label}: "
    if play.last_attack:
        return _roll_attack(pools.spend(character, resource, 1), play.last_attack, dice, opening)
    if play.last_check:
        return _roll_check(pools.spend(character, resource, 1), play.last_check, dice, opening)
    raise HerofolioError("There is no d20 to reroll yet.")


def _roll_check(
    character: ArsMemoriaCharacter, check: Check, dice: Dice, opening: str
) -> ArsMemoriaCharacter:
    """`opening` starts the line in the log."""
    needed = None if check.task is None else dc(check.rank, check.task)
    face = dice.one(D20, "for the check")
    total, rolled = face + check.d20, _describe_sum(face, check.d20)
    if needed is None:
        best = hardest_task(check.rank, total)
        verdict = f"Passes up to rank {best}" if best else "Passes no task"
        mark = Mark.PLAIN
        text = f"{rolled}, at rank {numeral(check.rank)}. The GM tells you how it went."
    else:
        verdict, mark = ("Success", Mark.GOOD) if total >= needed else ("Failure", Mark.BAD)
        text = f"{rolled} against DC {numeral(needed)}, for a rank {check.task} task."
    character = update_play(character, last_check=check, last_attack=None)
    title, die = f"{check.name} check".strip(), RolledDie(face, D20, mark)
    return add_to_log(character, opening + text, [die], title=title, verdict=verdict, mark=mark)


def _roll_attack(
    character: ArsMemoriaCharacter, attack: Attack, dice: Dice, opening: str
) -> ArsMemoriaCharacter:
    """`opening` starts the line in the log."""
    needed = target_evasion(attack)
    require_at_least(0, attack.damage, "Damage")
    d20 = dice.one(D20, "to hit")
    text = f"{opening}{_describe_sum(d20, attack.d20)} against evasion {numeral(needed)}."
    character = update_play(character, last_check=None, last_attack=attack)
    if d20 + attack.d20 < needed:
        missed = [RolledDie(d20, D20, Mark.BAD)]
        return add_to_log(character, text, missed, title="Attack", verdict="Miss", mark=Mark.BAD)
    d6 = dice.one(D6, "for magnitude")
    blow = resolve_blow(attack, d6)
    text += f" Magnitude {_describe_sum(d6, attack.d6)} against armor {numeral(attack.armor)}."
    shown = [
        RolledDie(d20, D20, Mark.GOOD),
        RolledDie(d6, D6, Mark.GOOD if blow.critical else Mark.PLAIN),
    ]
    verdict = f"{_describe_blow(blow)}: {blow.damage} damage"
    return add_to_log(character, text, shown, title="Attack", verdict=verdict, mark=Mark.GOOD)


def _describe_sum(face: int, added: int) -> str:
    if not added:
        return str(face)
    sign = "+" if added > 0 else "−"
    return f"{face} {sign} {abs(added)} = {numeral(face + added)}"


def _describe_blow(blow: Blow) -> str:
    if blow.critical:
        return "Glancing critical" if blow.glances else "Critical"
    return "Glancing hit" if blow.glances else "Hit"
