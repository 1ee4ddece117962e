"""Where Character Points come from, and what they buy besides attributes."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, cards, one_of, switch
from herofolio_forms.kit.explained import term
from herofolio_forms.kit.fields import counter
from herofolio_forms.kit.figures import live_label, pill
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arium.book import BOON_CP, FEATURE_CP, GOODY_CP, MODES, Mode
from herofolio_rules.games.arium.model import BaneTrade, Create
from herofolio_rules.text.wording import counted, listed

_MOODS = {
    Mode.HEROIC: "Larger than life.",
    Mode.NORMAL: "Capable, and fallible.",
    Mode.HARDCORE: "Every win is hard won.",
}
_TERMS = {
    "Boon": "Something that you are good at. It improves each roll that it fits, as by adding "
    "two dice.",
    "Bane": "Something that gets in your way. It worsens each roll that it fits, but failing "
    "then earns a token.",
    "Goody": "Anything outside you that helps: a tool, a friend, a pet or a hideout.",
    "Feature and Flaw": "A Feature is a Goody's Boon, and a Flaw is its Bane. They count when "
    "you use that Goody.",
}
_ONE_OR_TWO = (Option(1, "One"), Option(2, "Two"))
_BANE_TRADES = (
    Option(None, "No trade", "Only the Banes that you must have."),
    Option(BaneTrade.BOON, "For a Boon", "One more Bane earns one more Boon."),
    Option(BaneTrade.GOODY, "For a Goody", "One more Bane earns a Goody with 2 Features."),
)
_FLAW_TRADES = (
    Option(False, "No trade", "Only the Flaws that you must have."),
    Option(True, "For a Goody", "One more Flaw earns a Goody with 1 Feature."),
)


def mode(form: HeroForm) -> QWidget:
    """Make the cards for what the table decides: the mode, and the optional rules."""
    modes = [_mode_option(each) for each in MODES]
    return stack(
        card(
            "Mode",
            cards(form, "mode", modes),
            when(form, lambda: form.character.mode is Mode.HEROIC, _heroic),
            hint="CP buy your attributes. Boons are what you are good at, and Banes get in your "
            "way. A token buys one more die.",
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


def _mode_option(choice: Mode) -> Option:
    table = MODES[choice]
    numbers = (
        f"{table.cp} CP",
        counted(table.boons, "Boon"),
        counted(table.banes, "Bane"),
        counted(table.starting_tokens, "token"),
    )
    return Option(choice, choice.label, f"{_MOODS[choice]}\n{', '.join(numbers)}")


def _heroic(form: HeroForm) -> QWidget:
    return Grid(
        one_of(form, "options.heroic_goodies", _ONE_OR_TWO, "Starting Goodies (the GM decides)"),
        one_of(form, "options.heroic_features", _ONE_OR_TWO, "Features on each Goody"),
        least=14,
    )


def _create(form: HeroForm) -> QWidget:
    return column(
        counter(form, "create.tokens_left", "Creation Tokens left", "Each becomes 1 CP."),
        label("Goodies bought with tokens", "caption"),
        Rows(form, "create.goodies", "Goody from Create", _price_in_tokens, new=1),
        margins=(32, 0, 0, 0),
    )


def _price_in_tokens(form: HeroForm) -> QWidget:
    hint = "Each token after the first adds a Feature."
    return counter(form, "", f"Tokens paid for Goody {form.index + 1}", hint, least=1)


def purchases(form: HeroForm) -> QWidget:
    """Make the cards for buying with CP, and for taking an extra Bane or Flaw."""

    def may_buy_goodies() -> bool:
        return form.character.options.extra_goodies or form.character.purchases.goodies != 0

    return stack(
        card(
            "What there is to buy",
            Grid(*(term(name, meaning) for name, meaning in _TERMS.items()), columns=2, least=15),
            live_label(form, lambda: _owned_so_far(form), ""),
        ),
        card(
            "Buy with CP",
            counter(form, "purchases.boons", "Extra Boons", f"{BOON_CP} CP each."),
            counter(
                form,
                "purchases.features",
                "Extra Features",
                f"{FEATURE_CP} CP each, for any Goody.",
            ),
            when(form, may_buy_goodies, _extra_goodies),
            hint="CP that you don't spend are lost.",
            aside=pill(form, "cp"),
        ),
        card("Take an extra Bane", cards(form, "purchases.bane_trade", _BANE_TRADES)),
        card("Take an extra Flaw", cards(form, "purchases.flaw_trade", _FLAW_TRADES)),
    )


def _owned_so_far(form: HeroForm) -> str:
    budgets = form.evaluation.budgets
    amounts = [
        counted(budgets[key].total, one, many)
        for key, one, many in (
            ("boons", "Boon", "Boons"),
            ("banes", "Bane", "Banes"),
            ("goodies", "Goody", "Goodies"),
            ("features", "Feature", "Features"),
            ("flaws", "Flaw", "Flaws"),
        )
        if budgets[key].total
    ]
    return f"You have {listed(amounts)} to name in the next two steps." if amounts else ""


def _extra_goodies(form: HeroForm) -> QWidget:
    hint = f"{GOODY_CP} CP each, with the usual Qualities and one more Feature."
    return counter(form, "purchases.goodies", "Extra Goodies", hint)
