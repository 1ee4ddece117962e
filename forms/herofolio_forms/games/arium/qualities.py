"""Step 6: Boons, Banes and Goodies, with their names and Effects. Fodder have these too."""

from typing import Generic

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arium.effects import effect_choice
from herofolio_forms.games.arium.form_types import Owner
from herofolio_forms.games.arium.inspire import inspire_me
from herofolio_forms.kit.basics import label, tool
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import flag
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import pill
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.model import Feature, Goody, Quality
from herofolio_rules.games.arium.pack_categories import FEATURES, FLAWS, GOODIES, QUALITY_CATEGORIES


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
    hint = "Several Boons can each have a name, or be one name with several Effects."
    several = when(form, lambda: _has_several_boons(form), lambda _: label(hint, "small"))
    return stack(
        card("Boons", boons, several, aside=pill(form, "boons")),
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
        ideas=6,
        page_size=5,
    )
    hint = (
        "A Goody's Features work like Boons when you use it, and its Flaws like Banes. "
        "Spread them over your Goodies as you like."
    )
    return card("Goodies", rows, hint=hint, aside=pill(form, "goodies"))


def _has_several_boons(form: Form[Owner]) -> bool:
    budget = form.evaluation.budgets.get("boons")
    return budget is not None and budget.total > 1


def _own_qualities(form: Form[Owner], kind: QualityKind, if_empty: str) -> QWidget:
    return Rows(
        form,
        kind.key,
        kind.label,
        lambda quality: _quality(quality, kind),
        new=Quality(),
        empty=if_empty,
        category=QUALITY_CATEGORIES[kind],
        ideas=3,
    )


def _goody(form: Form[Owner]) -> QWidget:
    line = _ExplainingLine(form, "What it is", "What is it like?")
    top = row(
        (text(form, "name", "Goody's name", "Name this Goody", bare=True), 1),
        line.opener,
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
    return column(top, line.field, qualities, gap=6)


def _feature(form: Form[Owner], goody: Form[Owner]) -> QWidget:
    paid_for = when(form, lambda: goody.get("reward") or form.get("bought"), _paid_for)
    return _quality(form, QualityKind.FEATURE, paid_for)


def _paid_for(form: Form[Owner]) -> QWidget:
    return flag(form, "bought", "Paid for", "You bought this Feature, so it is counted.")


def _flaw(form: Form[Owner]) -> QWidget:
    return _quality(form, QualityKind.FLAW)


def _quality(form: Form[Owner], kind: QualityKind, *beside_name: QWidget) -> QWidget:
    name = text(form, "name", f"{kind.label}'s name", f"Name this {kind.label}", bare=True)
    line = _ExplainingLine(form, "When it applies", "When does it apply?")
    top = row((name, 1), line.opener, *beside_name, inspire_me(form, kind), gap=4)
    return column(top, line.field, effect_choice(form, kind), gap=6)


class _ExplainingLine(Generic[Owner]):
    """Most names say enough, so the line shows only once it is written or asked for."""

    def __init__(self, form: Form[Owner], name: str, placeholder: str) -> None:
        self._form, self._is_open = form, False
        self.opener = tool("note-pencil", f"Add a line: {name.lower()}", self._write)
        form.also_find(self._open_for)
        self.field = when(
            form,
            self._is_shown,
            lambda inner: text(inner, "description", name, placeholder, bare=True),
        )

    def _is_shown(self) -> bool:
        # Once shown it stays, or it would vanish from under the cursor when it is emptied.
        self._is_open = self._is_open or bool(self._form.get("description"))
        return self._is_open

    def _open_for(self, path: str) -> None:
        if path == self._form.path("description"):
            self._is_open = True
            self._form.refresh()

    def _write(self) -> None:
        if field := self._form.find(self._form.path("description")):
            lead_to(field, if_hidden=True)
