"""The three pools with their regeneration and thresholds; Initiative, Range and Dodge."""

from typing import NamedTuple

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import ByChoice, Formula, Number, Rounding, Stored, ValueOf
from herofolio_rules.games.arkanthia.book import ATTRIBUTES
from herofolio_rules.games.arkanthia.creation.rounding import rounded_as_chosen
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, InitiativeFrom

_ROUNDING_RULING = "worked out exactly and rounded once, at the end."
_MAGIC_RULING = f"Magic Capability is that ability's trained value. The sum is {_ROUNDING_RULING}"
_OR_MORE_RULING = "a greater loss counts too."
_INITIATIVE_RULINGS = {
    InitiativeFrom.CONSTITUTION: "the book's formula has Constitution, its prose Dexterity. "
    "The formula holds unless the table chooses otherwise.",
    InitiativeFrom.DEXTERITY: "this table puts Dexterity in Constitution's place.",
}


def define_derived(ledger: Ledger, character: ArkanthiaCharacter, magic: Formula) -> None:
    """Define all that follows from the attributes. `magic` is Magic Capability's trained value."""
    strength, dexterity, constitution, intelligence, charisma = map(ValueOf, ATTRIBUTES)
    level = Stored("level").named("level")

    hit_points = (strength / 2 + constitution / 4) * level + 10
    hp = _define_rounded(ledger, "hit_points", "Hit Points", hit_points)
    mana = intelligence * level / 2 + magic + 10
    mp = _define_rounded(ledger, "mana_points", "Mana Points", mana, _MAGIC_RULING)
    resilience = charisma * level / 2 + 50
    mr = _define_rounded(ledger, "mental_resilience", "Mental Resilience", resilience)

    quickness = ByChoice("options.initiative_from", {key: ValueOf(key) for key in InitiativeFrom})
    initiative = Number(10) + strength / 2 - quickness / 2
    ruling = _INITIATIVE_RULINGS[character.options.initiative_from]
    _define_rounded(ledger, "initiative", "Initiative", initiative, ruling)
    _define_rounded(ledger, "range", "Range", (constitution + dexterity) / 2)
    _define_rounded(ledger, "dodge", "Dodge", dexterity / 2)

    _define_rounded(ledger, "hp_regeneration", "HP regained per hour", hp / 10)
    _define_rounded(ledger, "mp_regeneration", "MP regained per hour", mp / 10)
    _define_rounded(ledger, "mr_regeneration", "MR regained per hour", mr / 10)

    low, great_loss, recovery, slow_recovery = _thresholds(hp)
    ledger.value("unconscious_below", "Unconscious below", low)
    ledger.value(
        "unconscious_hit", "Unconscious from one hit of", great_loss, ruling=_OR_MORE_RULING
    )
    ledger.value("wake_above", "Wakes above", recovery)
    ledger.value("wake_after_hit_above", "After such a hit, wakes above", slow_recovery)

    low, great_loss, recovery, slow_recovery = _thresholds(mr)
    ledger.value("panic_below", "Panics below", low)
    ledger.value("panic_hit", "Panics from one shock of", great_loss, ruling=_OR_MORE_RULING)
    ledger.value("calm_above", "Calms above", recovery)
    ledger.value("calm_after_hit_above", "After such a shock, calms above", slow_recovery)


def _define_rounded(
    ledger: Ledger, key: str, label: str, exact: Formula, ruling: str = _ROUNDING_RULING
) -> Formula:
    return ledger.value(key, label, rounded_as_chosen(exact), ruling=ruling)


class _Thresholds(NamedTuple):
    low: Formula
    great_loss: Formula
    recovery: Formula
    recovery_after_great_loss: Formula


def _thresholds(pool: Formula) -> _Thresholds:
    """Return the shares of a pool at which a character collapses and recovers.

    They ignore the table's rounding: whole points compare with each as with the exact share.
    """
    return _Thresholds(
        low=(pool / 10).rounded(Rounding.UP),
        great_loss=(pool * 3 / 4).rounded(Rounding.UP),
        recovery=(pool / 10).rounded(Rounding.DOWN),
        recovery_after_great_loss=(pool / 4).rounded(Rounding.DOWN),
    )
