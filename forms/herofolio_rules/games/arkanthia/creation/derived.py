"""The three pools with their regeneration and thresholds; Initiative, Range and Dodge."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import ByChoice, Formula, Number, Rounding, Stored, ValueOf
from herofolio_rules.games.arkanthia.book import ATTRIBUTES
from herofolio_rules.games.arkanthia.creation.rounding import rounded_as_chosen
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, InitiativeFrom

_ROUNDING = "worked out exactly and rounded once, at the end."
_MAGIC = f"Magic Capability is that ability's trained value. The sum is {_ROUNDING}"
_INITIATIVE = {
    InitiativeFrom.CONSTITUTION: "the book's formula has Constitution, its prose Dexterity. "
    "The formula holds unless the table chooses otherwise.",
    InitiativeFrom.DEXTERITY: "this table puts Dexterity in Constitution's place.",
}
# Each pool's keys and labels: out when low, out from one hit, and back from either.
_UNCONSCIOUSNESS = (
    ("unconscious_below", "Unconscious below"),
    ("unconscious_hit", "Unconscious from one hit of"),
    ("wake_above", "Wakes above"),
    ("wake_after_hit_above", "After such a hit, wakes above"),
)
_PANIC = (
    ("panic_below", "Panics below"),
    ("panic_hit", "Panics from one shock of"),
    ("calm_above", "Calms above"),
    ("calm_after_hit_above", "After such a shock, calms above"),
)


def write_derived(ledger: Ledger, character: ArkanthiaCharacter, magic: Formula) -> None:
    """`magic` is the trained value of Magic Capability."""

    def derive(key: str, label: str, exact: Formula, ruling: str = _ROUNDING) -> Formula:
        return ledger.value(key, label, rounded_as_chosen(exact), ruling=ruling)

    strength, dexterity, constitution, intelligence, charisma = map(ValueOf, ATTRIBUTES)
    level = Stored("level").named("level")
    hp = derive("hit_points", "Hit Points", (strength / 2 + constitution / 4) * level + 10)
    mp = derive("mana_points", "Mana Points", intelligence * level / 2 + magic + 10, _MAGIC)
    mr = derive("mental_resilience", "Mental Resilience", charisma * level / 2 + 50)
    quickness = ByChoice("options.initiative_from", {key: ValueOf(key) for key in InitiativeFrom})
    initiative = Number(10) + strength / 2 - quickness / 2
    derive("initiative", "Initiative", initiative, _INITIATIVE[character.options.initiative_from])
    derive("range", "Range", (constitution + dexterity) / 2)
    derive("dodge", "Dodge", dexterity / 2)
    for short, pool in (("hp", hp), ("mp", mp), ("mr", mr)):
        derive(f"{short}_regeneration", f"{short.upper()} regained per hour", pool / 10)
    _write_thresholds(ledger, hp, _UNCONSCIOUSNESS)
    _write_thresholds(ledger, mr, _PANIC)


def _write_thresholds(ledger: Ledger, pool: Formula, names: tuple[tuple[str, str], ...]) -> None:
    """Rounded so that whole points compare as with the exact share, whatever the table's option."""
    low, hit, back, back_after_hit = names
    ledger.value(*low, (pool / 10).rounded(Rounding.UP))
    ledger.value(*hit, (pool * 3 / 4).rounded(Rounding.UP), ruling="a greater loss counts too.")
    ledger.value(*back, (pool / 10).rounded(Rounding.DOWN))
    ledger.value(*back_after_hit, (pool / 4).rounded(Rounding.DOWN))
