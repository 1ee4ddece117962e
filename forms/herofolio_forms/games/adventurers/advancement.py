"""Spending Exp, for the hero or a Minion: what can be bought, and what has been."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm, development_at, is_in_minion
from herofolio_forms.games.adventurers.parts import widen
from herofolio_forms.games.adventurers.skill_fields import skill_fields, skill_name, skill_offers
from herofolio_forms.kit.basics import Elided, button, label, set_caption
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.drawer import drawer, folded_away
from herofolio_forms.kit.fields import counter, text
from herofolio_forms.kit.figures import badge, pill
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.packs import from_pack, keep_button, starter_tag
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import HEROES_ONLY, PRICES, SKILL_KINDS, AdvancementKind
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.learning import is_unfinished_skill
from herofolio_rules.games.adventurers.details import KnownSkill
from herofolio_rules.games.adventurers.model import Advancement, Skill
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.text.wording import numeral

# Takes the hero before and after a purchase, and returns the hero to keep. It may refuse.
Confirm = Callable[[Hero, Hero], Hero]

_KIND_LABELS = {kind: f"+1 {kind.label}" for kind in AdvancementKind} | {
    AdvancementKind.SKILL: "A new Skill",
    AdvancementKind.ADVANCED_SKILL: "An Advanced Skill",
    AdvancementKind.DEFINITION: "A Definition",
}
_EARNED = "Spent or not. Leave out awards from a party: they are added for you."
_VALUES_THAT_EXP_RAISES = ("strength", "agility", "mind", "endurance", "heroism")


def advancement_section(form: HeroForm) -> QWidget:
    return stack(
        card(
            "Exp",
            counter(form, "exp_earned", "Exp earned in play", _EARNED),
            flow(*(badge(form, key, key.title()) for key in _VALUES_THAT_EXP_RAISES)),
            aside=pill(form, "exp"),
        ),
        card("Buy", ExpShop(form).build()),
        card(
            "Bought so far",
            purchase_rows(form, "Nothing yet. What you buy is listed here, the latest first."),
        ),
    )


class ExpShop:
    """The buttons that buy advancements. Its form is the hero's, or a Minion's row."""

    def __init__(self, form: HeroForm, confirm: Confirm = lambda before, after: after) -> None:
        self._form, self._confirm = form, confirm
        self._prefix = f"{form.place}." if form.place else ""

    def build(self) -> QWidget:
        kinds = [kind for kind in AdvancementKind if kind not in SKILL_KINDS]
        columns = 3
        if is_in_minion(self._form):
            kinds = [kind for kind in kinds if kind not in HEROES_ONLY]
            columns = 2
        basic, advanced = (_caption(kind, PRICES[kind]) for kind in SKILL_KINDS)
        none_basic = "There is no Basic Skill to improve."
        return column(
            Grid(*(self._button(kind) for kind in kinds), columns=columns, least=12),
            flow(
                picker(basic, self._new_skills),
                picker(advanced, self._basic_skills, "arrow-fat-up", none_basic),
                from_pack(self._form, categories.SKILLS, self._buy_skill),
            ),
        )

    def _button(self, kind: AdvancementKind) -> QWidget:
        form, widget = self._form, button("", partial(self._buy, kind))
        form.follow(
            lambda: development_at(form).prices.get(kind), partial(_show_price, widget, kind)
        )
        return widen(widget)

    def _new_skills(self) -> list[Offer]:
        buy_blank = partial(self._buy_skill, Skill())
        own = Offer("Your own Skill", "One from your setting.", "", buy_blank)
        return [*skill_offers(self._buy_skill), own]

    def _basic_skills(self) -> list[Offer]:
        return [
            Offer(skill.title, skill.advanced_effect, "", partial(self._buy_advanced, skill))
            for skill in development_at(self._form).skills
            if not skill.advanced
        ]

    def _buy(self, kind: AdvancementKind) -> None:
        self._purchase(lambda hero: changes.buy(hero, kind, self._prefix))

    def _buy_skill(self, skill: Skill) -> None:
        self._purchase(lambda hero: changes.buy_skill(hero, skill, self._prefix))

    def _buy_advanced(self, skill: KnownSkill) -> None:
        self._purchase(lambda hero: changes.buy_advanced(hero, skill, self._prefix))

    def _purchase(self, change: Callable[[Hero], Hero]) -> None:
        self._form.edit(lambda hero: self._confirm(hero, change(hero)), "advancements")


def purchase_rows(form: HeroForm, empty: str = "") -> QWidget:
    """List what has been bought with Exp, the latest first."""
    return Rows(
        form,
        "advancements",
        "advancement",
        _purchase_row,
        empty=empty,
        words=_words_to_search,
        order=lambda: range(len(form.get("advancements")))[::-1],
        reveals_added=lambda: _needs_filling_in(form.get("advancements")[-1]),
    )


def _caption(kind: AdvancementKind, price: int) -> str:
    return f"{_KIND_LABELS[kind]} · {price} Exp"


def _show_price(widget: QPushButton, kind: AdvancementKind, price: int | None) -> None:
    """A Stat at its most has no price."""
    set_caption(widget, f"{kind.label} is at its most" if price is None else _caption(kind, price))
    widget.setEnabled(price is not None)


def _words_to_search(step: Advancement) -> str:
    return f"{_KIND_LABELS[step.kind]} {step.name} {step.focus}"


def _purchase_row(form: HeroForm) -> QWidget:
    title, cost = Elided(), label("", "small", wrap=False)
    form.follow(lambda: development_at(form).purchases[form.index].label, title.setText)
    form.follow(lambda: _cost(form), cost.setText)
    keys, opened = tuple(Advancement.model_fields), _needs_filling_in(form.get())
    return drawer(form, "Details", keys, _purchase_fields, (title, 1), cost, opened=opened)


def _cost(form: HeroForm) -> str:
    price = f"{development_at(form).purchases[form.index].price} Exp"
    if is_in_minion(form):
        return price
    return f"{price} · {numeral(form.evaluation.details.exp_left[form.index])} left"


def _needs_filling_in(step: Advancement) -> bool:
    if step.kind is AdvancementKind.SKILL:
        return is_unfinished_skill(step)
    return step.kind is AdvancementKind.DEFINITION and not step.name


def _purchase_fields(form: HeroForm) -> QWidget:
    return column(
        when(form, lambda: form.get("kind") in SKILL_KINDS, _bought_skill),
        when(form, lambda: form.get("kind") is AdvancementKind.DEFINITION, _bought_definition),
        # Folded away, so that typing in a new row can never change what was bought.
        folded_away(form, "Change what was bought", ("kind",), _kind_of_purchase),
        gap=6,
    )


def _kind_of_purchase(form: HeroForm) -> QWidget:
    kinds = [Option(kind, words) for kind, words in _KIND_LABELS.items()]
    return dropdown(form, "kind", "What was bought", kinds, bare=True)


class _AsSkill(HeroForm):
    """A form at an advancement's row that reads it as the Skill that a pack can keep."""

    def get(self, key: str = "") -> Skill:
        return changes.skill_of(super().get(key))


def _bought_skill(form: HeroForm) -> QWidget:
    as_skill = _AsSkill(form.document, form.host, form.place)
    form.watch(as_skill.refresh)
    top = row((skill_name(form), 1), starter_tag(form), keep_button(as_skill, categories.SKILLS))
    return column(top, skill_fields(form), gap=6)


def _bought_definition(form: HeroForm) -> QWidget:
    return text(form, "name", "Definition", "A word for what they have become", bare=True)
