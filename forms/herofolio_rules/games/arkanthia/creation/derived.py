"""The three pools with their regeneration and thresholds; Initiative, Range and Dodge."""

from fractions import Fraction

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import ByChoice, Formula, Number, Rounding, Stored, ValueOf
from herofolio_rules.games.arkanthia.book import ATTRIBUTES
from herofolio_rules.games.arkanthia.creation.rounding import rounded_as_chosen
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, InitiativeFrom

_ROUNDING_RULING = "worked out exactly and rounded once, at the end."
_MAGIC_RULING = f"Magic Capability is that ability's trained value. The sum is {_ROUNDING_RULING}"
_REST_RULING = "a rest is rounded once, over all its hours, so the fraction isn't lost."
_CALM_RULING = "having the share is enough to calm, where waking needs more than it."
_OR_MORE_RULING = "a greater loss counts too."
_INITIATIVE_RULINGS = {
    InitiativeFrom.CONSTITUTION: "the book's formula has Constitution, its prose Dexterity. "
    "The formula holds unless the table chooses otherwise.",
    InitiativeFrom.DEXTERITY: "this table puts Dexterity in Constitution's place.",
}


class _Regeneration:
    """What a pool regains in an hour: exactly, and as the table rounds it."""

    def __init__(self, abbreviation: str, pool: str) -> None:
        self.key = f"{abbreviation.lower()}_regeneration"
        self.label = f"{abbreviation} regained per hour"
        self.exact = ValueOf(pool) / 10
        self.rounded = rounded_as_chosen(self.exact)


_REGENERATION = (
    _Regeneration("HP", "hit_points"),
    _Regeneration("MP", "mana_points"),
    _Regeneration("MR", "mental_resilience"),
)


def define_derived(ledger: Ledger, character: ArkanthiaCharacter, magic: Formula) -> None:
    """Define all that follows from the attributes. `magic` is Magic Capability's trained value."""
    strength, dexterity, constitution, intelligence, charisma = map(ValueOf, ATTRIBUTES)
    level = Stored("level").named("level")

    hit_points = (strength / 2 + constitution / 4) * level + 10
    hp = _define_rounded(ledger, "hit_points", "Hit Points", hit_points)
    mana = intelligence * level / 2 + magic + 10
    _define_rounded(ledger, "mana_points", "Mana Points", mana, _MAGIC_RULING)
    resilience = charisma * level / 2 + 50
    mr = _define_rounded(ledger, "mental_resilience", "Mental Resilience", resilience)

    quickness = ByChoice("options.initiative_from", {key: ValueOf(key) for key in InitiativeFrom})
    initiative = Number(10) + strength / 2 - quickness / 2
    ruling = _INITIATIVE_RULINGS[character.options.initiative_from]
    _define_rounded(ledger, "initiative", "Initiative", initiative, ruling)
    _define_rounded(ledger, "range", "Range", (constitution + dexterity) / 2)
    _define_rounded(ledger, "dodge", "Dodge", dexterity / 2)

    for rate in _REGENERATION:
        ledger.value(rate.key, rate.label, rate.rounded, ruling=_REST_RULING)
    _define_unconsciousness(ledger, hp)
    _define_panic(ledger, mr)


def hourly_rates(ledger: Ledger) -> dict[str, Fraction]:
    """Return each pool's regeneration before it is rounded, with what house rules add to it."""
    calculator, rates = ledger.calculator, {}
    for rate in _REGENERATION:
        rates[rate.key] = Fraction(ledger[rate.key])
        # A hack may have put another formula in its place.
        if calculator.definitions[rate.key].base is rate.rounded:
            rates[rate.key] += rate.exact.amount(calculator) - rate.rounded.amount(calculator)
    return rates


def _define_rounded(
    ledger: Ledger, key: str, label: str, exact: Formula, ruling: str = _ROUNDING_RULING
) -> Formula:
    return ledger.value(key, label, rounded_as_chosen(exact), ruling=ruling)


# Thresholds ignore the table's rounding: whole points compare with them as with exact shares.
def _define_unconsciousness(ledger: Ledger, hp: Formula) -> None:
    ledger.value(
        "unconscious_below", "Unconscious below", (hp / 10).rounded(Rounding.UP), minor=True
    )
    great_loss = (hp * 3 / 4).rounded(Rounding.UP)
    ledger.value(
        "unconscious_hit", "Unconscious from one hit of", great_loss, ruling=_OR_MORE_RULING
    )
    tenth, quarter = (hp / 10).rounded(Rounding.DOWN), (hp / 4).rounded(Rounding.DOWN)
    above = ledger.value("wake_above", "Wakes above", tenth, minor=True)
    ledger.value("wake_at", "Wakes at", above.described("still unconscious") + 1, minor=True)
    above = ledger.value("wake_after_hit_above", "After such a hit, wakes above", quarter)
    ledger.value(
        "wake_after_hit_at",
        "After such a hit, wakes at",
        above.described("still unconscious") + 1,
        minor=True,
    )


def _define_panic(ledger: Ledger, mr: Formula) -> None:
    ledger.value("panic_below", "Panics below", (mr / 10).rounded(Rounding.UP), minor=True)
    great_loss = (mr * 3 / 4).rounded(Rounding.UP)
    ledger.value("panic_hit", "Panics from one shock of", great_loss, ruling=_OR_MORE_RULING)
    # The most points that are still short of each share.
    tenth, quarter = ((mr - 1) / 10).rounded(Rounding.DOWN), ((mr - 1) / 4).rounded(Rounding.DOWN)
    above = ledger.value("calm_above", "Calms above", tenth, ruling=_CALM_RULING, minor=True)
    ledger.value("calm_at", "Calms at", above.described("still in a panic") + 1, minor=True)
    label = "After such a shock, calms above"
    above = ledger.value("calm_after_hit_above", label, quarter, ruling=_CALM_RULING)
    ledger.value(
        "calm_after_hit_at",
        "After such a shock, calms at",
        above.described("still in a panic") + 1,
        minor=True,
    )
