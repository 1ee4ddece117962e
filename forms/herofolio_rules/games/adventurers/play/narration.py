"""How the log tells what a roll came to."""

from collections.abc import Iterator

from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.adventurers.play.dice import TARGET, Throw
from herofolio_rules.games.adventurers.play.outcome import RollOutcome
from herofolio_rules.games.adventurers.play_state import RollKind
from herofolio_rules.text.wording import listed, numeral


def verdict(outcome: RollOutcome) -> str:
    """How a roll ended, in a few words: "Hit for 2"."""
    ours, foe, kind = outcome.ours, outcome.foe, outcome.check.kind
    if kind is RollKind.ATTACK:
        if outcome.success:
            return f"{'Critical hit' if ours.critical else 'Hit'} for {outcome.damage_dealt}"
        return "Fumble" if ours.fumble else "Miss"
    if kind is RollKind.DEFENSE:
        return "Defended" if outcome.success else f"You are hit for {outcome.incoming_damage}"
    if outcome.success:
        return "Critical success" if ours.critical else "Success"
    if foe and not foe.beats(ours):
        return "A tie"
    return "Critical failure" if ours.fumble else "Failure"


def marked_dice(outcome: RollOutcome) -> list[RolledDie]:
    """The hero's dice, marked for a critical or a fumble, and for the one that was dropped."""
    ours, faces = outcome.ours, outcome.roll.dice
    if ours.critical:
        mark = Mark.GOOD
    elif ours.fumble:
        mark = Mark.BAD
    else:
        mark = Mark.PLAIN
    kept = ours.roller.mode.kept(faces)
    return [
        RolledDie(face, mark=mark if index in kept else Mark.DROPPED)
        for index, face in enumerate(faces)
    ]


def account(outcome: RollOutcome) -> str:
    """The whole of a roll in words: its sum, and then all that follows from it."""
    against = str(TARGET)
    if outcome.foe:
        faces = listed([str(face) for face in outcome.roll.foe_dice])
        against = f"the foe's {numeral(outcome.foe.total)} (it rolled {faces})"
    addition = plain(outcome.ours.natural) + plain(outcome.check.bonus)
    arithmetic = f"{addition.text} = {numeral(outcome.ours.total)}, against {against}."
    return " ".join([arithmetic, *_consequences(outcome)])


def _consequences(outcome: RollOutcome) -> Iterator[str]:
    if outcome.foe:
        yield from _criticals(outcome, outcome.ours, outcome.foe)
    if outcome.healed:
        who = "You regain" if outcome.check.on_self else "It restores"
        yield f"{who} {outcome.healed} Endurance."
    if outcome.strain:
        yield f"Strain costs you {outcome.strain} Endurance."
    if outcome.can_be_made_permanent:
        yield "To make it permanent, give up 1 Heroism for good."


def _criticals(outcome: RollOutcome, ours: Throw, foe: Throw) -> Iterator[str]:
    """What either side's critical or fumble brings in an opposed roll."""
    if outcome.check.kind is RollKind.ATTACK:
        if ours.fumble:
            yield "You lose your next Attack."
        if foe.critical:
            yield "The foe earns a free melee attack."
        if foe.fumble:
            yield "The foe's fumble gives you a free melee attack."
    elif outcome.check.kind is RollKind.DEFENSE:
        if ours.critical:
            yield "Your critical earns a free melee attack."
        if ours.fumble:
            yield "Your fumble gives the foe a free melee attack."
        if foe.critical and not outcome.success:
            yield "The foe's hit is a critical."
        if foe.fumble:
            yield "The foe loses its next Attack."
    elif foe.critical:
        yield "The foe's roll is a critical success."
    elif foe.fumble:
        yield "The foe's roll is a critical failure."
