"""The ledger of Exp, for the hero or a Minion: what can be bought, and what has been."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, details, progress
from herofolio_forms.games.adventurers.skills import skill_fields, skill_name, skill_offers
from herofolio_forms.kit.basics import Elided, button, label, set_caption
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.drawer import drawer
from herofolio_forms.kit.fields import counter, text
from herofolio_forms.kit.figures import badge, pill
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.packs import from_pack, keep_button
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import HEROES_ONLY, PRICES, AdvancementKind
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.progress import as_known
from herofolio_rules.games.adventurers.details import KnownSkill
from herofolio_rules.games.adventurers.model import Advancement, Skill
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.text.wording import numeral

_SKILLS = (AdvancementKind.SKILL, AdvancementKind.ADVANCED_SKILL)
_KINDS = {kind: f"+1 {kind.label}" for kind in AdvancementKind} | {
    AdvancementKind.SKILL: "A new Skill",
    AdvancementKind.ADVANCED_SKILL: "An Advanced Skill",
    AdvancementKind.DEFINITION: "A Definition",
}
_NOW = ("strength", "agility", "mind", "endurance", "heroism")


class _AsSkill(HeroForm):
    """A row of the ledger, seen as the Skill that a pack can keep."""

    def get(self, key: str = "") -> Skill:
        return changes.skill_of(super().get(key))


def advancement(form: HeroForm) -> QWidget:
    return stack(
        card(
            "Exp",
            counter(form, "exp_earned", "Exp earned in play", "All of it, spent or not."),
            flow(*(badge(form, key, key.title()) for key in _NOW)),
            aside=pill(form, "exp"),
        ),
        card("Buy", shop(form)),
        card(
            "Bought so far",
            ledger(form, "Nothing yet. What you buy is listed here, the latest first."),
        ),
    )


def shop(form: HeroForm, paid: Callable[[Hero, Hero], Hero] = lambda _, after: after) -> QWidget:
    """`form` is the hero's, or a Minion's row. `paid` sees each purchase, before and after."""
    path = f"{form.place}." if form.place else ""

    def purchase(change: Callable[[Hero], Hero]) -> None:
        form.edit(lambda hero: paid(hero, change(hero)), "advancements")

    def learn(skill: Skill) -> None:
        purchase(lambda hero: changes.buy_skill(hero, skill, path))

    def improve(skill: KnownSkill) -> None:
        purchase(lambda hero: changes.buy_advanced(hero, skill, path))

    def new_skills() -> list[Offer]:
        own = Offer("Your own Skill", "One from your setting.", "", partial(learn, Skill()))
        return [*skill_offers(learn), own]

    def basic_skills() -> list[Offer]:
        basic = [skill for skill in progress(form).skills if not skill.advanced]
        return [Offer(s.title, s.advanced_effect, "", partial(improve, s)) for s in basic]

    def step(kind: AdvancementKind) -> QWidget:
        def show(price: int | None) -> None:
            set_caption(widget, _priced(kind, price))
            widget.setEnabled(price is not None)

        buy = partial(changes.buy, kind=kind, path=path)
        widget = button("", lambda: purchase(buy))
        widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        form.follow(lambda: progress(form).prices.get(kind), show)
        return widget

    kinds = [k for k in AdvancementKind if k not in _SKILLS and not (path and k in HEROES_ONLY)]
    basic, advanced = (_priced(kind, PRICES[kind]) for kind in _SKILLS)
    return column(
        Grid(*map(step, kinds), columns=3 if len(kinds) > 4 else 2, least=12),
        flow(
            picker(basic, new_skills),
            picker(advanced, basic_skills, "arrow-fat-up", "There is no Basic Skill to improve."),
            from_pack(form, categories.SKILLS, learn),
        ),
    )


def ledger(form: HeroForm, empty: str = "") -> QWidget:
    def words(step: Advancement) -> str:
        return f"{_KINDS[step.kind]} {step.name} {step.focus}"

    def latest_first() -> range:
        return range(len(form.get("advancements")))[::-1]

    return Rows(
        form, "advancements", "advancement", _purchase, empty=empty, words=words, order=latest_first
    )


def _priced(kind: AdvancementKind, price: int | None) -> str:
    return f"{kind.label} is at its most" if price is None else f"{_KINDS[kind]} · {price} Exp"


def _purchase(form: HeroForm) -> QWidget:
    def cost() -> str:
        price = f"{progress(form).purchases[form.index].price} Exp"
        if form.place.startswith("minions"):
            return price
        return f"{price} · {numeral(details(form).exp_left[form.index])} left"

    title, price = Elided(), label("", "small", wrap=False)
    form.follow(lambda: progress(form).purchases[form.index].label, title.setText)
    form.follow(cost, price.setText)
    keys = tuple(Advancement.model_fields)
    return drawer(form, "Details", keys, _fields, (title, 1), price, opened=_unfinished(form.get()))


def _unfinished(step: Advancement) -> bool:
    if step.kind is AdvancementKind.SKILL:
        skill = as_known(step)
        return not skill.name or bool(skill.book and skill.book.focus and not skill.focus)
    return step.kind is AdvancementKind.DEFINITION and not step.name


def _fields(form: HeroForm) -> QWidget:
    def skill(inner: HeroForm) -> QWidget:
        entry = _AsSkill(inner.document, inner.host, inner.place)
        inner.watch(entry.refresh)
        top = row((skill_name(inner), 1), keep_button(entry, categories.SKILLS))
        return column(top, skill_fields(inner), gap=6)

    def definition(inner: HeroForm) -> QWidget:
        return text(inner, "name", "Definition", "A word for what they have become", bare=True)

    kinds = [Option(kind, words) for kind, words in _KINDS.items()]
    return column(
        dropdown(form, "kind", "What was bought", kinds, bare=True),
        when(form, lambda: form.get("kind") in _SKILLS, skill),
        when(form, lambda: form.get("kind") is AdvancementKind.DEFINITION, definition),
        gap=6,
    )
