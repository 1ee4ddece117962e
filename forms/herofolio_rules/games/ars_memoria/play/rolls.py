"""Checks, attacks and their rerolls, each written in the log."""

from collections.abc import Iterable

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
    blow,
    dc,
    evasion,
    hardest_task,
)
from herofolio_rules.games.ars_memoria.play_state import Attack, Check
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral, signed

# When each resource buys a reroll. Ruling: it takes one point, and the new die stands.
REROLLS = {Resource.FOCUS: "before", Resource.STAMINA: "after"}


def modifying_traits(details: Details) -> tuple[PowerRow, ...]:
    """Those that change a die. One that needs a bond works only while it is held."""
    return tuple(
        row
        for row in details.powers
        if row.power.kind is TalentKind.TRAIT and (row.power.d20 or row.power.d6)
        if row.bonded or not row.power.bonds.amount
    )


def modifiers(traits: Iterable[PowerRow], d20: int = 0, d6: int = 0) -> tuple[int, int]:
    """What these traits, and anything else, add to the d20 and to the d6."""
    powers = [row.power for row in traits]
    return d20 + sum(p.d20 for p in powers), d6 + sum(p.d6 for p in powers)


def roll_check(
    character: ArsMemoriaCharacter, check: Check, dice: Dice, paid: str = ""
) -> ArsMemoriaCharacter:
    needed = None if check.task is None else dc(check.rank, check.task)
    face = dice.one(D20, "for the check")
    total, sum_ = face + check.d20, _sum(face, check.d20)
    if needed is None:
        best = hardest_task(check.rank, total)
        verdict, mark = (f"Passes up to rank {best}" if best else "Passes no task"), Mark.PLAIN
        text = f"{sum_}, at rank {numeral(check.rank)}. The GM tells you how it went."
    else:
        verdict, mark = ("Success", Mark.GOOD) if total >= needed else ("Failure", Mark.BAD)
        text = f"{sum_} against DC {numeral(needed)}, for a rank {check.task} task."
    character = update_play(character, last_check=check, last_attack=None)
    title, die = f"{check.name} check".strip(), RolledDie(face, D20, mark)
    return add_to_log(character, paid + text, [die], title=title, verdict=verdict, mark=mark)


def roll_attack(
    character: ArsMemoriaCharacter, attack: Attack, dice: Dice, paid: str = ""
) -> ArsMemoriaCharacter:
    needed = evasion(attack)
    require_at_least(0, attack.damage, "Damage")
    face = dice.one(D20, "to hit")
    text = f"{paid}{_sum(face, attack.d20)} against evasion {numeral(needed)}."
    character = update_play(character, last_check=None, last_attack=attack)
    if not paid:
        character = pools.take(character, UseTime.ACTION)
    if face + attack.d20 < needed:
        missed = [RolledDie(face, D20, Mark.BAD)]
        return add_to_log(character, text, missed, title="Attack", verdict="Miss", mark=Mark.BAD)
    d6 = dice.one(D6, "for magnitude")
    struck = blow(attack, d6)
    text += f" Magnitude {_sum(d6, attack.d6)} against armor {numeral(attack.armor)}."
    shown = [
        RolledDie(face, D20, Mark.GOOD),
        RolledDie(d6, D6, Mark.GOOD if struck.critical else Mark.PLAIN),
    ]
    verdict = f"{_kind(struck)}: {struck.damage} damage"
    return add_to_log(character, text, shown, title="Attack", verdict=verdict, mark=Mark.GOOD)


def reroll(character: ArsMemoriaCharacter, resource: Resource, dice: Dice) -> ArsMemoriaCharacter:
    if resource not in REROLLS:
        raise HerofolioError(f"{resource.label} buys no reroll. Focus and Stamina do.")
    play, paid = character.play, f"Rerolled for 1 {resource.label}: "
    if play.last_attack:
        return roll_attack(pools.spend(character, resource, 1), play.last_attack, dice, paid)
    if play.last_check:
        return roll_check(pools.spend(character, resource, 1), play.last_check, dice, paid)
    raise HerofolioError("There is no d20 to reroll yet.")


def _sum(face: int, added: int) -> str:
    if not added:
        return str(face)
    return f"{face} {signed(added)[0]} {abs(added)} = {numeral(face + added)}"


def _kind(struck: Blow) -> str:
    if struck.critical:
        return "Glancing critical" if struck.glances else "Critical"
    return "Glancing hit" if struck.glances else "Hit"
