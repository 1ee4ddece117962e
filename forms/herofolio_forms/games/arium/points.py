"""Where Character Points come from, and what they buy besides attributes."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, cards, one_of, switch
from herofolio_forms.kit.fields import counter
from herofolio_forms.kit.figures import pill
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arium.book import BOON_CP, FEATURE_CP, GOODY_CP, MODES, Mode
from herofolio_rules.games.arium.model import AriumCharacter, BaneTrade, Create
from herofolio_rules.text.wording import counted

_MOODS = {
    Mode.HEROIC: "Larger than life.",
    Mode.NORMAL: "Capable, and fallible.",
    Mode.HARDCORE: "Every win is hard won.",
}
_ONE_OR_TWO = (Option(1, "One"), Option(2, "Two"))


def mode(form: Form[AriumCharacter]) -> QWidget:
    modes = [
        Option(
            each,
            each.label,
            f"{_MOODS[each]}\n{table.cp} CP, {counted(table.boons, 'Boon')}, "
            f"{counted(table.banes, 'Bane')}, {counted(table.starting_tokens, 'token')}",
        )
        for each, table in MODES.items()
    ]
    return stack(
        card(
            "Mode",
            cards(form, "mode", modes),
            when(form, lambda: form.character.mode is Mode.HEROIC, _heroic),
        ),
        card(
            "At your table",
            switch(
                form,
                "options.extra_goodies",
                "Goodies can be bought",
                f"An optional rule: {GOODY_CP} CP for a Goody with one extra Feature.",
            ),
            switch(
                form,
                "create",
                "We built our world with Arium: Create",
                "Fewer CP to start with, but your Creation Tokens count.",
                on=Create(),
                off=None,
            ),
            when(form, lambda: form.character.create, _create),
        ),
    )


def _heroic(form: Form[AriumCharacter]) -> QWidget:
    return Grid(
        one_of(form, "options.heroic_goodies", _ONE_OR_TWO, "Starting Goodies (the GM decides)"),
        one_of(form, "options.heroic_features", _ONE_OR_TWO, "Features on each Goody"),
        least=14,
    )


def _create(form: Form[AriumCharacter]) -> QWidget:
    def price(row: Form[AriumCharacter]) -> QWidget:
        hint = "Each token after the first adds a Feature."
        return counter(row, "", f"Tokens paid for Goody {row.index + 1}", hint, least=1)

    return column(
        counter(form, "create.tokens_left", "Creation Tokens left", "Each becomes 1 CP."),
        label("Goodies bought with tokens", "caption"),
        Rows(form, "create.goodies", "Goody from Create", price, new=1),
        margins=(32, 0, 0, 0),
    )


def purchases(form: Form[AriumCharacter]) -> QWidget:
    def buy_goodies(inner: Form[AriumCharacter]) -> QWidget:
        hint = f"{GOODY_CP} CP each, with the usual Qualities and one more Feature."
        return counter(inner, "purchases.goodies", "Extra Goodies", hint)

    def may_buy_goodies() -> bool:
        return form.character.options.extra_goodies or form.character.purchases.goodies != 0

    bane_trades = (
        Option(None, "No trade", "Only the Banes that you must have."),
        Option(BaneTrade.BOON, "For a Boon", "One more Bane earns one more Boon."),
        Option(BaneTrade.GOODY, "For a Goody", "One more Bane earns a Goody with 2 Features."),
    )
    flaw_trades = (
        Option(False, "No trade", "Only the Flaws that you must have."),
        Option(True, "For a Goody", "One more Flaw earns a Goody with 1 Feature."),
    )
    return stack(
        card(
            "Buy with CP",
            counter(form, "purchases.boons", "Extra Boons", f"{BOON_CP} CP each."),
            counter(
                form,
                "purchases.features",
                "Extra Features",
                f"{FEATURE_CP} CP each, for any Goody.",
            ),
            when(form, may_buy_goodies, buy_goodies),
            hint="CP that you don't spend are lost.",
            aside=pill(form, "cp"),
        ),
        card("Take an extra Bane", cards(form, "purchases.bane_trade", bane_trades)),
        card("Take an extra Flaw", cards(form, "purchases.flaw_trade", flaw_trades)),
    )
