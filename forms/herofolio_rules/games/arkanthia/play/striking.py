"""From a Dodge to the damage that is taken, for a weapon and for a spell alike.

The battle chapter is unpublished. The book says only that a Dodge avoids all damage, and that
damage uses d4 to d20. So each step can be left out, and the GM can change the damage.
"""

from fractions import Fraction

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.games.arkanthia.play.dice import DODGE, Trial
from herofolio_rules.games.arkanthia.play.testing import character_of, trial
from herofolio_rules.play.actions import Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Amount, Tick
from herofolio_rules.play.damage import read_damage, roll_damage, why_unrollable
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, signed

_DODGE_HARDER = Amount("dodge_harder", "Dodge lowered by", least=-20, most=20, minor=True)
_CHANGE = Amount(
    "damage_change",
    "GM's change",
    least=-999,
    most=999,
    hint="More or less damage, for armor, a critical or anything else.",
)


@record
class Points:
    """Damage or healing that has been rolled, or that the table has to enter."""

    amount: int
    line: LogEntry
    asks: tuple[ActionChoice, ...] = ()


def points_of(setup: Setup, written: str, what: str, dice: Dice) -> Points:
    """Roll `written`. If it can't be rolled, say why and ask the table. `what` is "Damage"."""
    if reason := why_unrollable(written):
        entered = Amount("entered", what, most=9_999, hint=reason)
        amount = setup.amount(entered)
        line = log_entry(f"{reason} The table enters it.", title=what, verdict=str(amount))
        return Points(amount, line, (entered,))
    shown, rolled = roll_damage(read_damage(written), dice, f"for {what.lower()}")
    text = f"{written.strip()}: {rolled.text}."
    return Points(int(rolled), log_entry(text, shown, title=what, verdict=str(int(rolled))))


def why_no_harm(target: Fighter) -> str:
    """Return why nothing more can be done to the target, or ""."""
    if character := character_of(target):
        return f"{target.name} is dead." if character.play.dead else ""
    return f"{target.name} is already down." if target.down else ""


def dodge_choices(setup: Setup) -> list[ActionChoice]:
    """Return the choices that `strike` reads before its dice."""
    return [_dodges(setup), _DODGE_HARDER]


def chance_to_land(setup: Setup) -> Fraction:
    """Return the chance that the target doesn't dodge."""
    dodge = _dodge(setup)
    return 1 - dodge.chance if dodge else Fraction(1)


def strike(setup: Setup, written: str, before: tuple[LogEntry, ...], dice: Dice) -> Outcome:
    """Let the target dodge, and otherwise deal the damage. `before` is what has led to this."""
    lines = list(before)
    if dodge := _dodge(setup):
        dodged, line = dodge.roll(dice, setup.target.name)
        lines.append(line)
        if dodged:
            return Outcome(setup, tuple(lines), "Dodged", Mark.BAD)
    points = points_of(setup, written, "Damage", dice)
    line, change = points.line, 0 if points.asks else setup.amount(_CHANGE)
    damage = max(points.amount + change, 0)
    if change:
        text = joined(" ", line.text, f"The GM changes it by {signed(change)}.")
        line = log_entry(text, line.shown, title=line.title, verdict=str(damage))
    after = setup.with_target(setup.target.hurt(damage))
    mark = Mark.GOOD if damage else Mark.PLAIN
    return Outcome(after, (*lines, line), f"{damage} damage", mark, asks=points.asks or (_CHANGE,))


def _dodges(setup: Setup) -> Tick:
    """The unconscious don't dodge."""
    hint = "A successful Dodge avoids all damage."
    return Tick("dodges", "Target dodges", hint, usual=not setup.target.down)


def _dodge(setup: Setup) -> Trial | None:
    if not setup.ticked(_dodges(setup)):
        return None
    return trial(setup.target, DODGE, setup.amount(_DODGE_HARDER))
