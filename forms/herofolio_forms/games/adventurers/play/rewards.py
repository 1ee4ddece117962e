"""The Rewards page: earning and spending Coins and Exp."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.advancement import ExpShop, purchase_rows
from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.kit.packs import from_pack
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.gear_lists import list_for
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Gear
from herofolio_rules.games.adventurers.play import rewards
from herofolio_rules.text.wording import numeral

# Earns or spends an amount, with the reason for the journal.
_Transaction = Callable[[Hero, int, str], Hero]


def rewards_page(form: HeroForm) -> QWidget:
    coins = _Purse(form, "coins", "Coins").build(
        ("Earn Coins", rewards.earn_coins), ("Spend Coins", rewards.spend_coins)
    )
    exp = _Purse(form, "exp", "Exp").build(("Earn Exp", rewards.earn_exp))
    buy = partial(_buy_gear, form)
    return column(
        Grid(coins, exp, least=22),
        card(
            "Buy with Coins",
            flow(
                from_pack(form, categories.WEAPONS, buy, "A weapon"),
                from_pack(form, categories.ARMOR, buy, "Armor"),
                from_pack(form, categories.ITEMS, buy, "An item"),
            ),
            hint="From your packs. Enter anything else under Build.",
        ),
        card("Buy with Exp", ExpShop(form, rewards.confirm_advancement).build()),
        when(form, lambda: form.character.advancements, _purchases_card),
    )


def _buy_gear(form: HeroForm, gear: Gear) -> None:
    form.edit(lambda hero: rewards.buy_gear(hero, gear), list_for(gear).key)


def _purchases_card(form: HeroForm) -> QWidget:
    return card("Bought so far", purchase_rows(form))


class _Purse:
    """Shows what is left of one budget, with an amount and a reason for earning or spending."""

    def __init__(self, form: HeroForm, budget: str, name: str) -> None:
        self._form, self._budget, self._name = form, budget, name
        self._amount = Setting(form, 1)
        self._reason = line_edit(f"What the {name} are for", "What for? For the journal")
        # Only a button can say whether it was earned or spent, so Close asks about it.
        Unfinished(self._reason, self._reason.text)

    def build(self, *transactions: tuple[str, _Transaction]) -> QWidget:
        """Make the card, with a button for each transaction under its caption."""
        form, name = self._form, self._name
        left = label("", "figure", wrap=False)
        form.follow(lambda: numeral(form.evaluation.budgets[self._budget].left), left.setText)
        amount = setting_stepper(self._amount, f"Amount of {name}", 1, bare=True)
        buttons = [
            large_button(form, caption, partial(self._make, transaction))
            for caption, transaction in transactions
        ]
        return column(
            row(left, (label(f"{name} to spend", "heading"), 1)),
            row(amount, (self._reason, 1)),
            flow(*buttons),
            None,
            margins=(2 * GAP, 12),
            look="card",
        )

    def _make(self, transaction: _Transaction) -> None:
        amount, reason = self._amount.value, self._reason.text()
        field = f"{self._budget}_earned"
        if self._form.edit(lambda hero: transaction(hero, amount, reason), field):
            self._reason.clear()
