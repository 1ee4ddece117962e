"""Step 6: Boons, Banes and Goodies, with their names and Effects."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arium.inspire import inspire_me
from herofolio_forms.games.arium.odds import with_odds
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, flag, some_of
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import pill
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arium import pack_categories as categories
from herofolio_rules.games.arium.book import BAD_EFFECTS, GOOD_EFFECTS, Effect
from herofolio_rules.games.arium.model import Feature, Goody, Quality

# Of a character, or of Fodder.
AriumForm = Form[Any]


def boons_and_banes(form: AriumForm) -> QWidget:
    boons = Rows(
        form,
        "boons",
        "Boon",
        partial(_quality, "Boon", True),
        new=Quality(),
        empty="A Boon is something that you are good at, such as “Steady Hands”.",
        category=categories.BOONS,
    )
    banes = Rows(
        form,
        "banes",
        "Bane",
        partial(_quality, "Bane", False),
        new=Quality(),
        empty="A Bane is something that gets in your way, such as “Afraid of Deep Water”.",
        category=categories.BANES,
    )
    hint = "Effects are what is counted: three Boons can be one name with three Effects."
    return stack(
        card("Boons", boons, hint=hint, aside=pill(form, "boons")),
        card("Banes", banes, aside=pill(form, "banes")),
    )


def goodies(form: AriumForm) -> QWidget:
    rows = Rows(
        form,
        "goodies",
        "Goody",
        _goody,
        new=Goody(features=(Feature(),)),
        empty="What would you never leave home without?",
        category=categories.GOODIES,
        page_size=5,
    )
    return card("Goodies", rows, hint="Features and Flaws can be spread over them as you like.")


def _goody(form: AriumForm) -> QWidget:
    def feature(inner: AriumForm) -> QWidget:
        def paid(part: AriumForm) -> QWidget:
            return flag(part, "bought", "Paid for", "You bought this Feature, so it is counted.")

        def may_be_paid() -> bool:
            return bool(form.get("reward") or inner.get("bought"))

        return _quality("Feature", True, inner, when(inner, may_be_paid, paid))

    top = row(
        (text(form, "name", "Goody's name", "Name this Goody", bare=True), 1),
        flag(form, "reward", "Reward", "Won in the story, and outside every budget."),
        flag(form, "lost", "Lost", "Still counted in the budgets, but left off the sheet."),
        gap=4,
    )
    flaw = partial(_quality, "Flaw", False)
    qualities = column(
        label("Features", "caption"),
        Rows(
            form,
            "features",
            "Feature",
            feature,
            new=Feature(),
            category=categories.FEATURES,
            page_size=6,
        ),
        label("Flaws", "caption"),
        Rows(form, "flaws", "Flaw", flaw, new=Quality(), category=categories.FLAWS, page_size=6),
        gap=2,
        margins=(12, 2, 0, 2),
        look="branch",
    )
    return column(top, qualities)


def _quality(kind: str, good: bool, form: AriumForm, *beside: QWidget) -> QWidget:
    fitting, others = (GOOD_EFFECTS, BAD_EFFECTS) if good else (BAD_EFFECTS, GOOD_EFFECTS)
    name = text(form, "name", f"{kind}'s name", f"Name this {kind}", bare=True)
    effects = some_of(form, "effects", _options(fitting), strays=_options(others))
    return column(row((name, 1), *beside, inspire_me(form, kind)), with_odds(form, effects), gap=6)


def _options(effects: Sequence[Effect]) -> list[Option]:
    return [
        Option(
            effect,
            effect.label + (f" (counts {effect.cost})" if effect.cost > 1 else ""),
            f"{effect.meaning} On the sheet: {effect}",
        )
        for effect in effects
    ]
