"""Whether the budgets are kept, and the purchases that would mend them."""

from collections.abc import Iterator

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.fixes import adding, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Fix
from herofolio_rules.games.arium.book import BOON_CP, FEATURE_CP, GOODY_CP
from herofolio_rules.games.arium.creation.budgets import Budgets
from herofolio_rules.games.arium.model import AriumCharacter, BaneTrade, Goody
from herofolio_rules.text.wording import counted

# One click shouldn't add more empty Goodies than anybody would fill in.
_MOST_ADDED = 10


def check_spending(ledger: Ledger, character: AriumCharacter, budgets: Budgets) -> None:
    _check_purchases(ledger, character)
    ledger.balance(budgets.cp, "attributes", "CP", "CP", if_over=_refunds(character, budgets))

    _check_good(ledger, budgets.boons, "boons", "Boon", _more_boons(character, budgets))
    _check_bad(ledger, budgets.banes, "banes", "Bane", _bane_trades(character, budgets))
    _check_goodies(ledger, character, budgets)
    more_features = _buying(character, "features", "Feature", -budgets.features.left, FEATURE_CP)
    _check_good(ledger, budgets.features, "goodies", "Feature", more_features)
    _check_bad(ledger, budgets.flaws, "goodies", "Flaw", _flaw_trades(character, budgets))


def _check_purchases(ledger: Ledger, character: AriumCharacter) -> None:
    purchases = character.purchases
    for key in ("boons", "features", "goodies"):
        ledger.within(
            f"purchases.{key}", f"The number of {key.title()} bought", getattr(purchases, key)
        )
    if purchases.goodies > 0 and not character.options.extra_goodies:
        ledger.error(
            "extra_goodies_off",
            "purchases.goodies",
            "Buying Goodies is an optional rule, and it is off.",
            setting("Turn the rule on", "options.extra_goodies", True),
            setting("Buy none", "purchases.goodies", 0),
        )
    if character.create:
        left = character.create.tokens_left
        ledger.within("create.tokens_left", "The number of Creation Tokens left", left)
        for index, tokens in enumerate(character.create.goodies):
            ledger.within(f"create.goodies.{index}", "A Goody's price in tokens", tokens, 1)


def _check_good(
    ledger: Ledger, budget: Budget, field: str, kind: str, if_over: Iterator[Fix]
) -> None:
    if budget.left < 0:
        message = f"{budget.label} have Effects worth {budget.spent}, with {budget.total} to spend."
        ledger.error(f"{budget.key}_over", field, message, *if_over, figure=-budget.left)
    _check_owed(ledger, budget, field, kind)


def _check_bad(
    ledger: Ledger, budget: Budget, field: str, kind: str, if_over: Iterator[Fix]
) -> None:
    if budget.left < 0:
        message = f"{counted(-budget.left, kind)} more than needed: legal, but it earns nothing."
        ledger.note(f"{budget.key}_over", field, message, *if_over, figure=-budget.left)
    _check_owed(ledger, budget, field, kind)


def _check_owed(ledger: Ledger, budget: Budget, field: str, kind: str) -> None:
    if budget.left > 0:
        more = "more " if budget.spent else ""
        message = f"{counted(budget.left, more + kind)} to choose."
        ledger.todo(f"{budget.key}_under", field, message, figure=budget.left)


def _check_goodies(ledger: Ledger, character: AriumCharacter, budgets: Budgets) -> None:
    goodies = budgets.goodies
    owed = goodies.left - max(budgets.optional_goodies, 0)
    if goodies.left < 0:
        allowed = character.options.extra_goodies
        fixes = _buying(character, "goodies", "Goody", -goodies.left * allowed, GOODY_CP)
        ledger.balance(goodies, "goodies", "Goody", "Goodies", if_over=fixes)
    elif owed > 0:
        add = adding(
            "Add it" if owed == 1 else "Add them", "goodies", *[Goody()] * min(owed, _MOST_ADDED)
        )
        more = "more " if goodies.spent else ""
        message = f"{counted(owed, more + 'Goody', more + 'Goodies')} to choose."
        ledger.todo(
            "goodies_under", "goodies", message, *[add] * (owed <= _MOST_ADDED), figure=owed
        )
    elif goodies.left > 0:
        given_up = counted(goodies.left, "Goody", "Goodies")
        message = f"{given_up} given up, with the Qualities going to the other Goodies."
        ledger.note("goodies_given_up", "goodies", message, figure=goodies.left)


def _buying(character: AriumCharacter, key: str, kind: str, count: int, cp: int) -> Iterator[Fix]:
    if count > 0:
        what = f"a {kind}" if count == 1 else f"{count} {key.title()}"
        bought = getattr(character.purchases, key) + count
        yield setting(f"Buy {what} for {count * cp} CP", f"purchases.{key}", bought)


def _more_boons(character: AriumCharacter, budgets: Budgets) -> Iterator[Fix]:
    yield from _buying(character, "boons", "Boon", -budgets.boons.left, BOON_CP)
    if budgets.boons.left == -1 and character.purchases.bane_trade is None:
        yield setting("Take an extra Bane for it", "purchases.bane_trade", BaneTrade.BOON)


def _bane_trades(character: AriumCharacter, budgets: Budgets) -> Iterator[Fix]:
    if budgets.banes.left == -1 and character.purchases.bane_trade is None:
        for trade in BaneTrade:
            yield setting(f"Trade it for a {trade.label}", "purchases.bane_trade", trade)


def _flaw_trades(character: AriumCharacter, budgets: Budgets) -> Iterator[Fix]:
    if budgets.flaws.left == -1 and not character.purchases.flaw_trade:
        yield setting("Trade it for a Goody", "purchases.flaw_trade", True)


def _refunds(character: AriumCharacter, budgets: Budgets) -> Iterator[Fix]:
    """Give back purchases that aren't in use, if that alone brings the CP within the budget."""
    for budget, kind, cp in (
        (budgets.boons, "Boon", BOON_CP),
        (budgets.features, "Feature", FEATURE_CP),
    ):
        field = f"purchases.{budget.key}"
        bought, needed = edits.get(character, field), -(budgets.cp.left // cp)
        if 0 < needed <= min(bought, budget.left):
            yield setting(f"Give back {counted(needed, f'unused {kind}')}", field, bought - needed)
