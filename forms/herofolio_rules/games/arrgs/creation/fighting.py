"""What armour and attacks give in a fight."""

from collections.abc import Iterator

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.row_keys import KeyEndings
from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    DescribedByRow,
    If,
    InRow,
    Stored,
    SumOver,
    ValueOf,
)
from herofolio_rules.games.arrgs.details import AttackRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.text.wording import tidy

# The formula of one attack.
THREAT_RANGE = ValueOf("threat_range") + Bonus(
    Stored(".threat_modifier").described("for the weapon"), caption="its modifier"
)
_THREAT_RULING = "a weapon's Threat Modifier is added to the Threat Range."
_RESISTANCE_RULING = "it is taken off damage, and that of all the armour worn adds up."


def define_resistance(ledger: Ledger) -> None:
    """Define the Damage Resistance of the armour that is worn."""
    of_one = DescribedByRow(Stored(".damage_resistance"), "for", "armour")
    worn = SumOver("armour", If(Stored(".stowed"), ZERO, of_one)).captioned("Armour worn")
    ledger.value("damage_resistance", "Damage Resistance", worn, ruling=_RESISTANCE_RULING)


def define_attacks(ledger: Ledger, character: ArrgsCharacter) -> Iterator[AttackRow]:
    """Define each attack's Threat Range."""
    endings = KeyEndings()
    for index, attack in enumerate(character.attacks):
        key = f"threat_range{endings.for_next_row(attack.name)}"
        label = f"Threat Range ({tidy(attack.name) or 'unnamed attack'})"
        formula = InRow(f"attacks.{index}", THREAT_RANGE)
        ledger.value(key, label, formula, ruling=_THREAT_RULING, minor=True)
        yield AttackRow(attack, key)
