"""Whether Fodder have as many Boons, Banes and Goodies as their threat allows."""

from collections.abc import Callable, Iterable, Iterator

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Fix, Level, Line
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.creation.budgets import cost_lines
from herofolio_rules.games.arium.creation.spending_fixes import (
    adding_goodies,
    removing_empty_goodies,
)
from herofolio_rules.games.arium.fodder.book import THREATS, Span, ThreatTable
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.text.wording import counted

_BY_EFFECT = "as for a character, Effects are what is counted."


def check_budgets(ledger: Ledger, fodder: Fodder) -> None:
    """Write the Fodder's budgets in the ledger, and report each that is over or under."""
    table = fodder.table
    boons = _Allotment(ledger, fodder, "boons", "Boon", "Boons", lambda threat: threat.boons)
    banes = _Allotment(ledger, fodder, "banes", "Bane", "Banes", lambda threat: threat.banes)
    goodies = _Allotment(ledger, fodder, "goodies", "Goody", "Goodies", lambda each: each.goodies)
    boons.check_qualities(cost_lines(fodder.boons, QualityKind.BOON), bool(table.stock_boons))
    banes.check_qualities(cost_lines(fodder.banes, QualityKind.BANE), bool(table.stock_banes))
    goodies.check_goodies()
    # The book leaves Features and Flaws to the GM, so these budgets always balance.
    for kind in (QualityKind.FEATURE, QualityKind.FLAW):
        chosen = [quality for goody in fodder.goodies for quality in goody.qualities(kind)]
        granted = [Line("As chosen", sum(quality.cost for quality in chosen))]
        ledger.budget(kind.key, kind.plural, granted, cost_lines(chosen, kind))


class _Allotment:
    """One row of the table of threats. `span_in` reads that row in any threat's column."""

    def __init__(
        self,
        ledger: Ledger,
        fodder: Fodder,
        key: str,
        one: str,
        many: str,
        span_in: Callable[[ThreatTable], Span],
    ) -> None:
        self._ledger, self._fodder, self._key = ledger, fodder, key
        self._one, self._many = one, many
        self._span_in, self._span = span_in, span_in(fodder.table)
        self._usual = f"{fodder.threat.label} Fodder have {self._span.words}"

    def check_qualities(self, chosen: list[Line], comes_with_threat: bool) -> None:
        """Named Fodder need one, unless one comes with their threat, and they have no most."""
        budget, named = self._write_budget(chosen, _BY_EFFECT), self._fodder.named
        if named and not comes_with_threat and self._span.least == 0 and budget.spent == 0:
            self._report_owed(1, "Named Fodder need one")
        elif budget.spent < self._span.least:
            self._report_owed(self._span.least - budget.spent, self._usual)
        elif budget.left < 0:
            level = Level.NOTE if named else Level.ERROR
            self._report_over(level, budget, self._raising_threat(budget))

    def check_goodies(self) -> None:
        """Being named makes no difference to Goodies, and a reward doesn't count."""
        goodies = self._fodder.goodies
        chosen = [Line(goody.name or "Unnamed Goody", 1) for goody in goodies if not goody.reward]
        budget = self._write_budget(chosen)
        owed = self._span.least - budget.spent
        if owed > 0:
            self._report_owed(owed, self._usual, adding_goodies(owed))
        elif budget.left < 0:
            fixes = [*self._raising_threat(budget), *removing_empty_goodies(goodies, -budget.left)]
            self._report_over(Level.ERROR, budget, fixes)

    def _write_budget(self, chosen: list[Line], ruling: str = "") -> Budget:
        granted = [Line(f"{self._fodder.threat.label} Fodder", self._span.most)]
        return self._ledger.budget(self._key, self._many, granted, chosen, ruling)

    def _report_owed(self, owed: int, why: str, fixes: Iterable[Fix] = ()) -> None:
        message = f"{counted(owed, self._one, self._many)} to choose: {why}."
        self._ledger.todo(f"{self._key}_under", self._key, message, *fixes, figure=owed)

    def _report_over(self, level: Level, budget: Budget, fixes: Iterable[Fix]) -> None:
        chosen = counted(budget.spent, self._one, self._many)
        usual = f"at most {budget.total}" if budget.total > 0 else "none of their own"
        message = f"{chosen}, where {self._fodder.threat} Fodder have {usual}."
        rule = f"{self._key}_over"
        self._ledger.report(level, rule, self._key, message, *fixes, figure=-budget.left)

    def _raising_threat(self, budget: Budget) -> Iterator[Fix]:
        """The fix that takes the lowest threat with room for all that is chosen, if one has."""
        over = -budget.left
        for threat, table in THREATS.items():
            if self._span_in(table).most >= self._span.most + over:
                yield setting(f"Raise the threat to {threat}", "threat", threat)
                return
