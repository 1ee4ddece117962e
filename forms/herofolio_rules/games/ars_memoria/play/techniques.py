"""Using a technique, by itself or as a part of an attack."""

from functools import partial

from herofolio_rules.documents.play_edits import entries_since
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import pools, traits
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Alternative, Pick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter

_NONE = Alternative("none", "None")


def _usable(actor: Fighter) -> dict[str, PowerRow]:
    """The techniques, and the traits with a bond, that the actor can pay for now."""
    hero, details = actor.character, traits.details_of(actor)
    if not (isinstance(hero, ArsMemoriaCharacter) and details and actor.evaluation):
        return {}
    rows = [row for row in details.powers if pools.can_use_now(hero, actor.evaluation, row.power)]
    return {row.field: row for row in rows}


def _alternatives(actor: Fighter) -> list[Alternative]:
    return [
        Alternative(key, row.power.name.strip() or row.power.kind.label, row.summary)
        for key, row in _usable(actor).items()
    ]


def picks(actor: Fighter) -> list[Pick]:
    """The choice of a technique to use with an attack, if the actor can pay for any."""
    alternatives = _alternatives(actor)
    if not alternatives:
        return []
    return [Pick("technique", "With the technique", (_NONE, *alternatives), minor=True)]


def pay_for_picked(setup: Setup) -> tuple[Setup, tuple[LogEntry, ...]]:
    """Use the technique that was picked, if one was, and give the lines that say so."""
    for pick in picks(setup.actor):
        if (key := setup.picked(pick)) != _NONE.key:
            return _pay(setup, key)
    return setup, ()


def _pay(setup: Setup, key: str) -> tuple[Setup, tuple[LogEntry, ...]]:
    row, before = _usable(setup.actor).get(key), setup.actor.character
    if row is None or before is None:
        raise HerofolioError(f"{setup.actor.name} can't use that now.")
    paid = pools.change_actor(setup, partial(pools.use, power=row.power))
    return paid, entries_since(before, paid.actor.character or before)


def _use(setup: Setup, dice: Dice) -> Outcome:
    return Outcome(*_pay(setup, setup.using))


TECHNIQUE = Action(
    "Technique",
    "sparkle",
    _use,
    aim=Aim.NOBODY,
    offered=lambda actor: not actor.down and bool(_usable(actor)),
    means=lambda setup: _alternatives(setup.actor),
    hint="Pays its cost and holds its bond. What it does is for the table to say.",
)
