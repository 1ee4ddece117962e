"""Whether the purchases are allowed, and the budgets kept."""

from collections.abc import Iterable

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Fix
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.creation.budgets import Budgets
from herofolio_rules.games.arium.creation.spending_fixes import SpendingFixes, adding_goodies
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.text.wording import counted


def check_spending(ledger: Ledger, character: AriumCharacter, budgets: Budgets) -> None:
    """Report each purchase that can't be made, and each budget that is over or under."""
    fixes = SpendingFixes(character, budgets)
    _check_purchases(ledger, character)
    ledger.balance(
        budgets.cp, "attributes", "CP", "CP", if_over=fixes.cp_over(), if_under=fixes.cp_under()
    )
    _check_qualities(ledger, character, budgets.boons, QualityKind.BOON, fixes.boons())
    _check_qualities(ledger, character, budgets.banes, QualityKind.BANE, fixes.banes())
    _check_goodies(ledger, budgets, fixes)
    _check_qualities(ledger, character, budgets.features, QualityKind.FEATURE, fixes.features())
    _check_qualities(ledger, character, budgets.flaws, QualityKind.FLAW, fixes.flaws())


def _check_purchases(ledger: Ledger, character: AriumCharacter) -> None:
    purchases = character.purchases
    ledger.within("purchases.boons", "The number of Boons bought", purchases.boons)
    ledger.within("purchases.features", "The number of Features bought", purchases.features)
    ledger.within("purchases.goodies", "The number of Goodies bought", purchases.goodies)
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
            ledger.within(f"create.goodies.{index}", "A Goody's price in tokens", tokens, least=1)


def _check_qualities(
    ledger: Ledger,
    character: AriumCharacter,
    budget: Budget,
    kind: QualityKind,
    fixes: Iterable[Fix],
) -> None:
    """Too many good Qualities is an error. Too many bad ones is only worth a note."""
    left, field = budget.left, "goodies" if kind.is_a_goodys else kind.key
    # A Quality that is begun asks for its own Effect, and isn't still "to choose".
    begun = sum(not quality.effects for quality in character.budgeted(kind))
    if left > begun:
        message = _to_choose(left - begun, budget.spent + begun, kind.label, kind.plural)
        ledger.todo(f"{budget.key}_under", field, message, *fixes, figure=left)
    elif left < 0 and kind.is_good:
        message = f"{budget.label} have Effects worth {budget.spent}, with {budget.total} to spend."
        ledger.error(f"{budget.key}_over", field, message, *fixes, figure=-left)
    elif left < 0:
        message = f"{counted(-left, kind.label)} more than needed: legal, but it earns nothing."
        ledger.note(f"{budget.key}_over", field, message, *fixes, figure=-left)


def _check_goodies(ledger: Ledger, budgets: Budgets, fixes: SpendingFixes) -> None:
    goodies = budgets.goodies
    owed = goodies.left - max(budgets.optional_goodies, 0)
    if goodies.left < 0:
        ledger.balance(goodies, "goodies", "Goody", "Goodies", if_over=fixes.goodies_over())
    elif owed > 0:
        message = _to_choose(owed, goodies.spent, "Goody", "Goodies")
        ledger.todo("goodies_under", "goodies", message, *adding_goodies(owed), figure=owed)
    elif goodies.left > 0:
        given_up = counted(goodies.left, "Goody", "Goodies")
        message = f"{given_up} given up, with the Qualities going to the other Goodies."
        take_back = adding_goodies(goodies.left, after_all=True)
        ledger.note("goodies_given_up", "goodies", message, *take_back, figure=goodies.left)


def _to_choose(owed: int, chosen: int, one: str, many: str) -> str:
    if chosen:
        one, many = f"more {one}", f"more {many}"
    return f"{counted(owed, one, many)} to choose."
