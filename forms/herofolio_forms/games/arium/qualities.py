"""Step 6: Boons, Banes and Goodies, with their names and Effects. Fodder have these too."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arium.effects import effect_choice
from herofolio_forms.games.arium.form_types import Owner
from herofolio_forms.games.arium.inspire import inspire_me
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import flag
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import pill
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.model import Feature, Goody, Quality
from herofolio_rules.games.arium.pack_categories import FEATURES, FLAWS, GOODIES, QUALITY_CATEGORIES

_WHEN_IT_APPLIES = "When does it apply? Leave this empty if the name says it."


def boons_and_banes(form: Form[Owner]) -> QWidget:
    """Make the card of Boons, and the card of Banes."""
    boons = _own_qualities(
        form, QualityKind.BOON, "A Boon is something that you are good at, such as “Steady Hands”."
    )
    banes = _own_qualities(
        form,
        QualityKind.BANE,
        "A Bane is something that gets in your way, such as “Afraid of Deep Water”.",
    )
    hint = "If you have three Boons, they can be three names, or one name with three Effects."
    return stack(
        card("Boons", boons, hint=hint, aside=pill(form, "boons")),
        card("Banes", banes, aside=pill(form, "banes")),
    )


def goodies(form: Form[Owner]) -> QWidget:
    """Make the card of Goodies, each with its Features and Flaws."""
    rows = Rows(
        form,
        "goodies",
        "Goody",
        _goody,
        new=Goody(features=(Feature(),)),
        empty="What would you never leave home without?",
        category=GOODIES,
        page_size=5,
    )
    hint = (
        "A Goody's Features work like Boons when you use it, and its Flaws like Banes. "
        "Spread them over your Goodies as you like."
    )
    return card("Goodies", rows, hint=hint, aside=pill(form, "goodies"))


def _own_qualities(form: Form[Owner], kind: QualityKind, if_empty: str) -> QWidget:
    return Rows(
        form,
        kind.key,
        kind.label,
        lambda quality: _quality(quality, kind),
        new=Quality(),
        empty=if_empty,
        category=QUALITY_CATEGORIES[kind],
    )


def _goody(form: Form[Owner]) -> QWidget:
    top = row(
        (text(form, "name", "Goody's name", "Name this Goody", bare=True), 1),
        flag(form, "reward", "Reward", "Won in the story, and outside every budget."),
        flag(form, "lost", "Lost", "Still counted in the budgets, but left off the sheet."),
        gap=4,
    )
    qualities = column(
        label("Features: how it helps", "caption"),
        Rows(
            form,
            "features",
            "Feature",
            lambda feature: _feature(feature, goody=form),
            new=Feature(),
            category=FEATURES,
            page_size=6,
        ),
        label("Flaws: how it lets you down", "caption"),
        Rows(form, "flaws", "Flaw", _flaw, new=Quality(), category=FLAWS, page_size=6),
        gap=2,
        margins=(12, 2, 0, 2),
        look="branch",
    )
    about = text(form, "description", "What it is", "A line about it, if you like", bare=True)
    return column(top, about, qualities, gap=6)


def _feature(form: Form[Owner], goody: Form[Owner]) -> QWidget:
    paid_for = when(form, lambda: goody.get("reward") or form.get("bought"), _paid_for)
    return _quality(form, QualityKind.FEATURE, paid_for)


def _paid_for(form: Form[Owner]) -> QWidget:
    return flag(form, "bought", "Paid for", "You bought this Feature, so it is counted.")


def _flaw(form: Form[Owner]) -> QWidget:
    return _quality(form, QualityKind.FLAW)


def _quality(form: Form[Owner], kind: QualityKind, *beside_name: QWidget) -> QWidget:
    name = text(form, "name", f"{kind.label}'s name", f"Name this {kind.label}", bare=True)
    top = row((name, 1), *beside_name, inspire_me(form, kind))
    applies = text(form, "description", "When it applies", _WHEN_IT_APPLIES, bare=True)
    return column(top, applies, effect_choice(form, kind), gap=6)
