"""Between the rolls: wounds and rest, Coins and Exp."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.advancement import ledger, shop
from herofolio_forms.games.adventurers.parts import HeroForm, details
from herofolio_forms.games.adventurers.play.gauges import vitals
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import switch
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.kit.packs import from_pack
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import amounts, boxes
from herofolio_forms.play.rolls import action_button, each, large_button
from herofolio_forms.play.settings import Setting, dial
from herofolio_rules.documents.play_state import played
from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.model import AdventurersCharacter, Gear
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.feats import grade
from herofolio_rules.games.adventurers.play.rewards import (
    bought,
    buy_gear,
    earn_coins,
    earn_exp,
    spend_coins,
)
from herofolio_rules.text.wording import numeral

_Deal = Callable[[AdventurersCharacter, int, str], AdventurersCharacter]
_SHOPS: dict[str, PackCategory[Any]] = {
    "A weapon": categories.WEAPONS,
    "Armor": categories.ARMOR,
    "An item": categories.ITEMS,
}


def camp(form: HeroForm) -> QWidget:
    def definitions(inner: HeroForm, words: tuple[str, ...]) -> QWidget:
        plays = (
            action_button(inner, f"I was {w[:20]}", partial(pools.play_definition, definition=w))
            for w in words[:6]
        )
        return flow(*plays)

    def relic(inner: HeroForm) -> QWidget:
        return action_button(inner, "Craft a minor relic for 2", pools.craft_minor_relic, "wrench")

    def night() -> str:
        return (
            f"Sleep restores {form.evaluation['sleep']} Endurance. A session resets Connections. "
            "An adventure resets Heroism, and refills ammo."
        )

    attempts = boxes(
        form,
        "Healing attempt",
        lambda: form.evaluation["sleep"],
        lambda: form.character.play.healing_attempts,
        lambda hero, used: played(hero, healing_attempts=used),
    )
    return column(
        vitals(form),
        Grid(
            card(
                "Wounds",
                amounts(
                    form, "Endurance lost or regained", ("Take", pools.hurt), ("Regain", pools.heal)
                ),
                column(label("Healing attempts received today", "caption"), attempts, gap=2),
                None,
            ),
            card(
                "Earn Heroism",
                each(form, lambda: details(form).definitions, definitions),
                when(form, lambda: grade(form.evaluation, "Crafting") == 2, relic),
                None,
                hint="Playing a Definition earns 1, when the GM says so.",
            ),
            least=22,
        ),
        card(
            "Time passes",
            flow(
                action_button(form, "Sleep 8 hours", pools.sleep, "moon-stars", "primary"),
                action_button(form, "A new session", pools.new_session, "users-three"),
                action_button(form, "A new adventure", pools.new_adventure, "map-trifold"),
            ),
            live(form, night),
        ),
        card("Load", switch(form, "encumbered", "Encumbered", "It halves your Move.")),
        gap=GAP,
    )


def rewards(form: HeroForm) -> QWidget:
    def buy(path: str, gear: Gear) -> None:
        form.edit(lambda hero: buy_gear(hero, path, gear), path)

    def purchases(inner: HeroForm) -> QWidget:
        return card("Bought so far", ledger(inner))

    shops = [
        from_pack(form, category, partial(buy, category.key), name)
        for name, category in _SHOPS.items()
    ]
    return column(
        Grid(
            _purse(
                form, "coins", "Coins", ("Earn Coins", earn_coins), ("Spend Coins", spend_coins)
            ),
            _purse(form, "exp", "Exp", ("Earn Exp", earn_exp)),
            least=22,
        ),
        card(
            "Buy with Coins", flow(*shops), hint="From your packs. Enter anything else under Build."
        ),
        card("Buy with Exp", shop(form, bought)),
        when(form, lambda: form.character.advancements, purchases),
    )


def _purse(form: HeroForm, budget: str, name: str, *deals: tuple[str, _Deal]) -> QWidget:
    amount, reason = (
        Setting(form, 1),
        line_edit(f"What the {name} are for", "What for? For the journal"),
    )
    # Only a button can say whether it was earned or spent, so Close asks about it.
    Unfinished(reason, reason.text)

    def make(deal: _Deal) -> None:
        if form.edit(lambda hero: deal(hero, amount.value, reason.text()), f"{budget}_earned"):
            reason.clear()

    left = label("", "figure", wrap=False)
    form.follow(lambda: numeral(form.evaluation.budgets[budget].left), left.setText)
    return column(
        row(left, (label(f"{name} to spend", "heading"), 1)),
        row(dial(amount, f"Amount of {name}", 1, bare=True), (reason, 1)),
        flow(*(large_button(form, caption, partial(make, deal)) for caption, deal in deals)),
        None,
        margins=(2 * GAP, 12),
        look="card",
    )
