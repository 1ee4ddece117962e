"""Writing the values and budgets of a follower or a creature under its own name."""

from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Fix, Level, Line
from herofolio_rules.formulas.tree import Formula, ValueOf
from herofolio_rules.text.wording import counted, numeral, quoted, tidy


class BudgetKind(NamedTuple):
    """One of the budgets that a follower or a creature has."""

    short_key: str
    label: str
    # What one of its units is called, and several.
    one: str
    many: str
    # How serious it is to leave some unspent.
    unspent: Level = Level.TODO


STAT_POINTS = BudgetKind("stat_points", "Stat points", "Stat point", "Stat points")
SKILL_PICKS = BudgetKind("skill_picks", "Skill picks", "Skill pick", "Skill picks")


class CompanionLedger:
    """The part of a ledger that is about one of them, with keys such as `minion_endurance:Rex`."""

    def __init__(self, ledger: Ledger, noun: str, name: str, key_ending: str) -> None:
        """`noun` is "Minion" or "creature". It begins each key, and stands for a missing name."""
        self._ledger, self._key_start, self._key_ending = ledger, noun.lower(), key_ending
        self.name_in_messages = quoted(name, f"A {noun}")
        self._name_in_labels = tidy(name) or f"unnamed {noun}"
        # From each short key, such as `endurance`, to the whole one.
        self.value_keys: dict[str, str] = {}
        self.budget_keys: dict[str, str] = {}

    def define(
        self, short_key: str, label: str, base: Formula, *bonuses: Formula, ruling: str = ""
    ) -> Formula:
        """As `Ledger.value`, with the name added to the key and the label."""
        key = self.value_keys[short_key] = self._key(short_key)
        full_label = f"{label} ({self._name_in_labels})"
        self._ledger.value(key, full_label, base, *bonuses, ruling=ruling, minor=True)
        return ValueOf(key, label)

    def budget(self, kind: BudgetKind, granted: list[Line], spending: list[Line]) -> Budget:
        """As `Ledger.budget`, with the name added to the key and the label."""
        key = self.budget_keys[kind.short_key] = self._key(kind.short_key)
        label = f"{kind.label} ({self._name_in_labels})"
        return self._ledger.budget(key, label, granted, spending, minor=True)

    def balance(self, kind: BudgetKind, budget: Budget, field: str, offered: Iterable[Fix]) -> None:
        """As `Ledger.balance`, in words that say whose budget it is."""
        left, rule = budget.left, f"{self._key_start}_{kind.short_key}"
        has = f"{self.name_in_messages} has {counted(abs(left), kind.one, kind.many)}"
        if left < 0:
            message = f"{has} too many: {budget.spent} used of {numeral(budget.total)}."
            self._ledger.error(f"{rule}_over", field, message, *offered, figure=-left)
        elif left > 0:
            message = f"{has} left to spend."
            self._ledger.report(
                kind.unspent, f"{rule}_under", field, message, *offered, figure=left
            )

    def _key(self, short_key: str) -> str:
        return f"{self._key_start}_{short_key}{self._key_ending}"
