"""The six budgets: what grants each, and what it is spent on."""

from collections.abc import Iterable

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Line
from herofolio_rules.games.arium.book import BOON_CP, FEATURE_CP, GOODY_CP, QualityKind
from herofolio_rules.games.arium.model import AdvancementKind, AriumCharacter, BaneTrade, Quality
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted

_POOLED = "Features and Flaws are pooled over all Goodies, and a lost Goody still counts."


@record
class Budgets:
    cp: Budget
    boons: Budget
    banes: Budget
    goodies: Budget
    features: Budget
    flaws: Budget
    # Goodies that were bought or traded for, and so may be given up for their Qualities.
    optional_goodies: int


def write_budgets(ledger: Ledger, character: AriumCharacter) -> Budgets:
    """Write each budget in the ledger, with a line for all that grants or spends it."""
    writer = _BudgetWriter(ledger, character)
    return Budgets(
        cp=writer.write_cp(),
        boons=writer.write_boons(),
        banes=writer.write_banes(),
        goodies=writer.write_goodies(),
        features=writer.write_features(),
        flaws=writer.write_flaws(),
        optional_goodies=writer.optional_goodies(),
    )


def cost_lines(qualities: Iterable[Quality], kind: QualityKind) -> list[Line]:
    """A line of a budget for each Quality, with the cost of its Effects."""
    return [Line(row.name.strip() or f"Unnamed {kind.label}", row.cost) for row in qualities]


class _BudgetWriter:
    def __init__(self, ledger: Ledger, character: AriumCharacter) -> None:
        self._ledger, self._character = ledger, character
        self._table, self._purchases = character.table, character.purchases
        self._mode = f"{character.mode.label} mode"
        # What the trades earn: each is 1 or 0.
        self._boon_for_bane = 1 if character.purchases.bane_trade is BaneTrade.BOON else 0
        self._goody_for_bane = 1 if character.purchases.bane_trade is BaneTrade.GOODY else 0
        self._goody_for_flaw = 1 if character.purchases.flaw_trade else 0
        # The tokens paid for each Goody in Arium: Create.
        self._create_prices = character.create.goodies if character.create else ()
        # The Goodies that bring the mode's usual Qualities.
        self._usual_goodies = [
            Line(self._mode, character.starting_goodies),
            Line("Arium: Create", len(self._create_prices)),
            Line("Bought", character.purchases.goodies),
            Line("Advancement", character.times_advanced(AdvancementKind.GOODY)),
        ]

    def optional_goodies(self) -> int:
        return self._purchases.goodies + self._goody_for_bane + self._goody_for_flaw

    def write_cp(self) -> Budget:
        if create := self._character.create:
            granted = [
                Line(f"{self._mode} with Arium: Create", self._table.cp_with_create),
                Line("Creation Tokens left", create.tokens_left),
            ]
        else:
            granted = [Line(self._mode, self._table.cp)]
        bought = self._purchases
        spending = [
            *(Line(key.title(), score) for key, score in self._character.attributes),
            Line(f"{counted(bought.boons, 'Boon')} bought", BOON_CP * bought.boons),
            Line(f"{counted(bought.features, 'Feature')} bought", FEATURE_CP * bought.features),
            Line(
                f"{counted(bought.goodies, 'Goody', 'Goodies')} bought", GOODY_CP * bought.goodies
            ),
        ]
        return self._ledger.budget("cp", "CP", granted, spending)

    def write_boons(self) -> Budget:
        granted = [
            Line(self._mode, self._table.boons),
            Line("Bought", self._purchases.boons),
            Line("For an extra Bane", self._boon_for_bane),
            Line("Advancement", self._character.times_advanced(AdvancementKind.HALF_BOON) // 2),
        ]
        spending = cost_lines(self._character.boons, QualityKind.BOON)
        return self._ledger.budget("boons", "Boons", granted, spending)

    def write_banes(self) -> Budget:
        granted = [
            Line(self._mode, self._table.banes),
            Line("Taken in trade", self._boon_for_bane + self._goody_for_bane),
        ]
        spending = cost_lines(self._character.banes, QualityKind.BANE)
        ruling = "Banes beyond the allowance are legal, and earn nothing."
        return self._ledger.budget("banes", "Banes", granted, spending, ruling)

    def write_goodies(self) -> Budget:
        granted = [
            *self._usual_goodies,
            Line("For an extra Bane", self._goody_for_bane),
            Line("For an extra Flaw", self._goody_for_flaw),
        ]
        spending = [
            Line(goody.name.strip() or "Unnamed Goody", 1)
            for goody in self._character.goodies
            if not goody.reward
        ]
        ruling = "a lost Goody still counts, and a reward doesn't."
        return self._ledger.budget("goodies", "Goodies", granted, spending, ruling)

    def write_features(self) -> Budget:
        granted = [
            self._with_usual_goodies(self._character.features_per_goody),
            Line("Creation Tokens", sum(tokens - 1 for tokens in self._create_prices)),
            Line("With bought Goodies", self._purchases.goodies),
            Line("Bought", self._purchases.features),
            Line("For an extra Bane", 2 * self._goody_for_bane),
            Line("For an extra Flaw", self._goody_for_flaw),
            Line("Advancement", self._character.times_advanced(AdvancementKind.FEATURE)),
        ]
        spending = self._spent_on_goodies(QualityKind.FEATURE)
        ruling = f"{_POOLED} On a reward, only a Feature that was paid for counts."
        return self._ledger.budget("features", "Features", granted, spending, ruling)

    def write_flaws(self) -> Budget:
        granted = [
            self._with_usual_goodies(self._table.flaws_per_goody),
            Line("Taken in trade", self._goody_for_flaw),
        ]
        spending = self._spent_on_goodies(QualityKind.FLAW)
        ruling = f"{_POOLED} A Goody earned by a Bane or a Flaw brings no hardcore Flaw."
        return self._ledger.budget("flaws", "Flaws", granted, spending, ruling)

    def _with_usual_goodies(self, per_goody: int) -> Line:
        goodies = sum(line.amount for line in self._usual_goodies)
        return Line(f"Usual for {counted(goodies, 'Goody', 'Goodies')}", per_goody * goodies)

    def _spent_on_goodies(self, kind: QualityKind) -> list[Line]:
        return cost_lines(self._character.budgeted(kind), kind)
