"""Skills at creation, and the fields that describe a Skill wherever it was learned."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, details, ideas, progress
from herofolio_forms.games.adventurers.stats import exp_pill
from herofolio_forms.kit.basics import Pressable, button, label, set_tip, set_words
from herofolio_forms.kit.choices import flag
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import badge, live, pill
from herofolio_forms.kit.layout import Grid, card, column, fill, row, stack
from herofolio_forms.kit.parts import folded_away, when
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_forms.play.rolls import each
from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import Method
from herofolio_rules.games.adventurers.creation.progress import as_known
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.details import KnownSkill, PowerLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter, Skill
from herofolio_rules.games.adventurers.skills import (
    POWER,
    SKILLS,
    BookSkill,
    book_skill,
    book_sphere,
)
from herofolio_rules.text.wording import numeral

_BRIEF = {"Connections": "Get information, or a few Coins, from people you know."}
_NAMES = tuple(skill.name for skill in SKILLS)


def skills(form: HeroForm) -> QWidget:
    def point_buy() -> bool:
        return form.character.method is Method.POINT_BUY

    def prices() -> str:
        if point_buy():
            basic, advanced = book.skill_cost(False), book.skill_cost(True)
            return f"A Basic Skill costs {basic} Exp. An Advanced one costs {advanced} in all."
        return "A Basic Skill takes one pick. An Advanced one includes it, and takes two."

    def catalogue(inner: HeroForm) -> QWidget:
        return Grid(*(_card(inner, skill, rows.add) for skill in SKILLS), columns=4, least=10.5)

    def bought() -> str:
        later = [s.title for s in progress(form).skills if s.field.startswith("advancements")]
        return f"Bought since, under Advancement: {', '.join(later)[:600]}" if later else ""

    rows = skill_rows(form, "None yet. Choose one below, or add one from your own setting.")
    budgets = row(pill(form, "skill_picks"), when(form, point_buy, exp_pill), gap=0)
    return stack(
        card("Your Skills", live(form, prices), rows, live(form, bought), aside=budgets),
        folded_away(form, "The book's Skills", (), catalogue, opened=not form.character.skills),
    )


def skill_rows(form: HeroForm, empty: str = "") -> Rows[AdventurersCharacter]:
    def add(skill: Skill) -> None:
        rows.add(skill)

    adders = (
        picker("Choose a Skill", lambda: skill_offers(add)),
        button("Add your own", lambda: add(Skill()), "pencil-simple", "quiet"),
    )
    rows = Rows(
        form,
        "skills",
        "Skill",
        _skill,
        empty=empty,
        category=categories.SKILLS,
        adders=adders,
        words=lambda skill: f"{skill.name} {skill.focus}",
        page_size=6,
    )
    return rows


def skill_offers(take: Callable[[Skill], object]) -> list[Offer]:
    """The book's Skills, and after them each with each focus, so that "blades" finds one."""
    plain = [Offer(s.name, s.basic, "", partial(take, Skill(name=s.name))) for s in SKILLS]
    focused = [
        Offer(f"{s.name} ({f})", _does(s, f), "", partial(take, Skill(name=s.name, focus=f)))
        for s in SKILLS
        for f in s.focuses
    ]
    return plain + focused


def skill_name(form: HeroForm) -> QWidget:
    return text(form, "name", "Skill's name", "Name this Skill", bare=True, suggestions=_NAMES)


def skill_fields(form: HeroForm) -> QWidget:
    """All but the name and grade, each while it applies or holds something."""

    def own() -> bool:
        return _known(form).book is None

    def has_focus() -> bool:
        known = _known(form).book
        return known is None or bool(known.focus or form.get("focus"))

    def is_power() -> bool:
        return _known(form).book is POWER or bool(form.get("limitation"))

    def described() -> bool:
        return own() or bool(form.get("basic_effect") or form.get("advanced_effect"))

    return column(
        when(form, has_focus, _focus),
        live(form, lambda: _effects(form)),
        when(form, is_power, _limitation),
        when(form, described, _own_effects),
        gap=6,
    )


def _skill(form: HeroForm) -> QWidget:
    advanced = flag(form, "advanced", "Advanced", "It includes the Basic Skill.")
    return column(row((skill_name(form), 1), advanced), skill_fields(form), gap=6)


def _card(form: HeroForm, skill: BookSkill, take: Callable[[Skill], object]) -> QWidget:
    """A Focus Skill can be taken again. Any other is given back by a second click."""

    def taken() -> list[int]:
        return [i for i, row in enumerate(form.character.skills) if book_skill(row.name) is skill]

    def press() -> None:
        if skill.focus or not taken():
            take(Skill(name=skill.name))
        else:
            form.edit(lambda hero: edits.remove(hero, f"skills.{taken()[-1]}"), "skills")

    def show() -> None:
        widget.setChecked(bool(taken()))
        set_words(name, skill.name, "check-circle-fill" * bool(taken()))

    widget, name = Pressable(f"Take {skill.name}", press, "option"), label("", "heading")
    widget.setCheckable(True)
    words = column(name, label(_BRIEF.get(skill.name, skill.basic), "small"), None, gap=2)
    fill(widget.content, words, margins=(12, 10))
    set_tip(widget, f"Basic: {skill.basic}\nAdvanced: {skill.advanced}")
    form.watch(show)
    return widget


def _known(form: HeroForm) -> KnownSkill:
    return as_known(form.get())


def _does(skill: BookSkill, focus: str) -> str:
    sphere = book_sphere(focus) if skill is POWER else None
    return sphere.summary if sphere else skill.basic


def _power(form: HeroForm) -> PowerLine | None:
    return next((line for line in details(form).powers if line.skill.field == form.place), None)


def _effects(form: HeroForm) -> str:
    known = _known(form)
    if known.book is None:
        return ""
    lines = [f"Basic: {_does(known.book, known.focus)}", f"Advanced: {known.advanced_effect}"]
    if power := _power(form):
        values = (form.evaluation.values[key] for key in power.keys)
        lines += [f"{v.label} {numeral(v.number)}: {v.reason[:200]}" for v in values]
    return "\n".join(lines)


def _focus(form: HeroForm) -> QWidget:
    def offers() -> list[Offer]:
        skill = _known(form).book
        return [
            Offer(focus, _does(skill, focus), "", partial(form.set, "focus", focus))
            for skill in filter(None, [skill])
            for focus in skill.focuses
        ]

    def wanted() -> str:
        skill = _known(form).book
        return f"Focus: {skill.focus}" if skill and skill.focus else "Focus, if it has one"

    def chips(inner: HeroForm) -> QWidget:
        return each(inner, lambda: _known(form).book, lambda *_: ideas(offers()))

    def roll(inner: HeroForm) -> QWidget:
        return badge(inner, lambda: line.roll_key if (line := _power(inner)) else "", "Roll")

    field = text(form, "focus", "Focus", bare=True, write=Renamer(form.path("focus")))
    form.follow(wanted, lambda words: field.setProperty("placeholderText", words))
    line = row(
        (field, 1),
        when(form, offers, lambda _: picker("Choose a focus", offers, "caret-down")),
        when(form, lambda: _power(form), roll),
        gap=4,
    )
    return column(line, when(form, lambda: not form.get("focus") and offers(), chips), gap=4)


def _limitation(form: HeroForm) -> QWidget:
    return text(form, "limitation", "Limitation", "It gives advantage: “Only at night”")


def _own_effects(form: HeroForm) -> QWidget:
    return Grid(
        text(form, "basic_effect", "What it does at Basic"),
        text(form, "advanced_effect", "What Advanced adds"),
        least=13,
    )
