"""The one-click fixes for a budget that is over or under.

A fix is offered only if it settles the budget by itself, and none deletes what a player wrote.
"""

from collections.abc import Iterator, Sequence

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.fixes import adding, setting
from herofolio_rules.evaluation.results import Budget, Fix
from herofolio_rules.games.arium.book import GOODY_CP, QUALITY_CP, QualityKind
from herofolio_rules.games.arium.creation.budgets import Budgets
from herofolio_rules.games.arium.model import AriumCharacter, BaneTrade, Goody
from herofolio_rules.text.wording import counted

# One click shouldn't add more empty Goodies than anybody would fill in.
_MOST_ADDED = 10
# What a template leaves for purchases. With more CP than this, the attributes aren't done yet.
_SPARE_CP = 2
_BANE_TRADE = "purchases.bane_trade"
_FLAW_TRADE = "purchases.flaw_trade"


class SpendingFixes:
    """Each method gives the fixes for one budget as it now stands, which may be none."""

    def __init__(self, character: AriumCharacter, budgets: Budgets) -> None:
        self._character, self._budgets = character, budgets
        self._purchases = character.purchases

    def cp_over(self) -> Iterator[Fix]:
        """Give back purchases that aren't in use."""
        missing = -self._budgets.cp.left
        for kind, price in QUALITY_CP.items():
            enough = (missing + price - 1) // price  # Rounded up.
            if enough <= self._budget(kind).left:
                yield from self._giving_back(kind, enough)

    def cp_under(self) -> Iterator[Fix]:
        """Spend the last CP, which would otherwise be lost."""
        left = self._budgets.cp.left
        for kind, price in QUALITY_CP.items():
            if left <= _SPARE_CP and left % price == 0:
                yield self._buying(kind, left // price)

    def boons(self) -> Iterator[Fix]:
        """Pay for the Boons that are over, or give back those that aren't in use."""
        left, trade = self._budgets.boons.left, self._purchases.bane_trade
        yield from self._buying_or_giving_back(QualityKind.BOON)
        if left == -1 and trade is None:
            yield setting("Take an extra Bane for it", _BANE_TRADE, BaneTrade.BOON)
        elif left == 1 and trade is BaneTrade.BOON:
            yield setting("Cancel the trade of a Bane for a Boon", _BANE_TRADE, None)

    def banes(self) -> Iterator[Fix]:
        """Trade an extra Bane, or cancel the trade that asks for one."""
        left, trade = self._budgets.banes.left, self._purchases.bane_trade
        if left == -1 and trade is None:
            for earned in BaneTrade:
                yield setting(f"Trade it for a {earned.label}", _BANE_TRADE, earned)
        elif left == 1 and trade is not None:
            yield setting(f"Cancel the trade of a Bane for a {trade.label}", _BANE_TRADE, None)

    def features(self) -> Iterator[Fix]:
        """Pay for the Features that are over, or give back those that aren't in use."""
        return self._buying_or_giving_back(QualityKind.FEATURE)

    def flaws(self) -> Iterator[Fix]:
        """Trade an extra Flaw, or cancel the trade that asks for one."""
        left, traded = self._budgets.flaws.left, self._purchases.flaw_trade
        if left == -1 and not traded:
            yield setting("Trade it for a Goody", _FLAW_TRADE, True)
        elif left == 1 and traded:
            yield setting("Cancel the trade of a Flaw for a Goody", _FLAW_TRADE, False)

    def goodies_over(self) -> Iterator[Fix]:
        """Buy the Goodies that are over, trade for one, or remove empty ones."""
        over = -self._budgets.goodies.left
        if self._character.options.extra_goodies:
            label = _purchase_label(over, "Goody", "Goodies", GOODY_CP)
            yield setting(label, "purchases.goodies", self._purchases.goodies + over)
        if over == 1 and self._purchases.bane_trade is None:
            yield setting("Take an extra Bane for it", _BANE_TRADE, BaneTrade.GOODY)
        if over == 1 and not self._purchases.flaw_trade:
            yield setting("Take an extra Flaw for it", _FLAW_TRADE, True)
        yield from removing_empty_goodies(self._character.goodies, over)

    def _buying_or_giving_back(self, kind: QualityKind) -> Iterator[Fix]:
        left = self._budget(kind).left
        if left < 0:
            yield self._buying(kind, -left)
        else:
            yield from self._giving_back(kind, left)

    def _buying(self, kind: QualityKind, count: int) -> Fix:
        label = _purchase_label(count, kind.label, kind.plural, QUALITY_CP[kind])
        return setting(label, f"purchases.{kind.key}", self._bought(kind) + count)

    def _giving_back(self, kind: QualityKind, count: int) -> Iterator[Fix]:
        if 0 < count <= self._bought(kind):
            label = f"Give back {counted(count, f'unused {kind.label}')}"
            yield setting(label, f"purchases.{kind.key}", self._bought(kind) - count)

    def _budget(self, kind: QualityKind) -> Budget:
        return self._budgets.boons if kind is QualityKind.BOON else self._budgets.features

    def _bought(self, kind: QualityKind) -> int:
        return self._purchases.boons if kind is QualityKind.BOON else self._purchases.features


def adding_goodies(count: int, *, after_all: bool = False) -> Iterator[Fix]:
    """The fix that adds empty Goodies. `after_all` is for those that the player gave up."""
    label = "Add it" if count == 1 else "Add them"
    if after_all:
        label += " after all"
    if count <= _MOST_ADDED:
        yield adding(label, "goodies", *(Goody() for _ in range(count)))


def removing_empty_goodies(goodies: Sequence[Goody], count: int) -> Iterator[Fix]:
    """The fix that removes the last `count` empty Goodies, if the budget counts that many."""
    empty = [index for index, goody in enumerate(goodies) if goody.is_empty and not goody.reward]
    if count <= len(empty):
        label = f"Remove {counted(count, 'empty Goody', 'empty Goodies')}"
        yield Fix(label, lambda owner: edits.without(owner, "goodies", empty[-count:]))


def _purchase_label(count: int, one: str, many: str, price: int) -> str:
    what = f"a {one}" if count == 1 else f"{count} {many}"
    return f"Buy {what} for {count * price} CP"
