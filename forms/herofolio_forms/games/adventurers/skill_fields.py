"""The fields that describe one Skill, whether it is from creation or was bought with Exp."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.parts import offer_chips
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import Grid, column, row
from herofolio_forms.kit.picker import Offer, picker
from herofolio_rules.games.adventurers.creation.learning import describe_skill
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.details import PowerLine
from herofolio_rules.games.adventurers.model import Skill
from herofolio_rules.games.adventurers.skills import POWER, SKILLS, BookSkill, book_skill
from herofolio_rules.games.adventurers.spheres import book_sphere
from herofolio_rules.text.wording import numeral

_NAMES = tuple(skill.name for skill in SKILLS)
_LONGEST_REASON = 200


def skill_offers(take: Callable[[Skill], object]) -> list[Offer]:
    """Offer the book's Skills, and after them each with each focus, so that "blades" finds one."""
    offers = [
        Offer(skill.name, skill.basic, "", partial(take, Skill(name=skill.name)))
        for skill in SKILLS
    ]
    for skill in SKILLS:
        for focus in skill.focuses:
            taking = partial(take, Skill(name=skill.name, focus=focus))
            offers.append(Offer(f"{skill.name} ({focus})", _basic_effect(skill, focus), "", taking))
    return offers


def skill_name(form: HeroForm) -> QWidget:
    """Make the field for a Skill's name, which suggests the book's."""
    return text(form, "name", "Skill's name", "Name this Skill", bare=True, suggestions=_NAMES)


def skill_fields(form: HeroForm) -> QWidget:
    """Make all the fields but the name and grade. Each shows while it applies or holds text."""
    return column(
        when(form, lambda: _shows_focus(form), _focus_fields),
        live_label(form, lambda: _book_effects(form)),
        when(form, lambda: _book_skill(form) is POWER or form.get("limitation"), _limitation),
        when(form, lambda: _shows_own_effects(form), _own_effects),
        gap=6,
    )


def _book_skill(form: HeroForm) -> BookSkill | None:
    return book_skill(form.get("name"))


def _shows_focus(form: HeroForm) -> bool:
    skill = _book_skill(form)
    return skill is None or bool(skill.focus or form.get("focus"))


def _shows_own_effects(form: HeroForm) -> bool:
    is_written = bool(form.get("basic_effect") or form.get("advanced_effect"))
    return is_written or _book_skill(form) is None


def _basic_effect(skill: BookSkill, focus: str) -> str:
    """A Power does what its Sphere does."""
    sphere = book_sphere(focus) if skill is POWER else None
    return sphere.summary if sphere else skill.basic


def _power_line(form: HeroForm) -> PowerLine | None:
    """What the rules say of this row, if it gives the hero a Power."""
    powers = form.evaluation.details.powers
    return next((line for line in powers if line.skill.field == form.place), None)


def _book_effects(form: HeroForm) -> str:
    skill = describe_skill(form.get())
    if skill.book is None:
        return ""
    lines = [f"Basic: {_basic_effect(skill.book, skill.focus)}", f"Advanced: {skill.book.advanced}"]
    if power := _power_line(form):
        for key in power.keys:
            value = form.evaluation.values[key]
            lines.append(f"{value.label} {numeral(value.number)}: {value.reason[:_LONGEST_REASON]}")
    return "\n".join(lines)


def _focus_fields(form: HeroForm) -> QWidget:
    offers = partial(_focus_offers, form)
    field = text(form, "focus", "Focus", bare=True, write=Renamer(form.path("focus")))
    form.follow(lambda: _focus_hint(form), lambda hint: field.setProperty("placeholderText", hint))
    line = row(
        (field, 1),
        when(form, offers, lambda _: picker("Choose a focus", offers, "caret-down")),
        when(form, lambda: _power_line(form), _roll_badge),
        gap=4,
    )
    return column(line, when(form, lambda: not form.get("focus") and offers(), _focus_chips), gap=4)


def _focus_offers(form: HeroForm) -> list[Offer]:
    skill = _book_skill(form)
    if skill is None:
        return []
    return [
        Offer(focus, _basic_effect(skill, focus), "", partial(form.set, "focus", focus))
        for focus in skill.focuses
    ]


def _focus_hint(form: HeroForm) -> str:
    skill = _book_skill(form)
    return f"Focus: {skill.focus}" if skill and skill.focus else "Focus, if it has one"


def _focus_chips(form: HeroForm) -> QWidget:
    return built_from(
        form, lambda: _book_skill(form), lambda inner, _: offer_chips(_focus_offers(inner))
    )


def _roll_badge(form: HeroForm) -> QWidget:
    return badge(form, lambda: _roll_key(form), "Roll")


def _roll_key(form: HeroForm) -> str:
    power = _power_line(form)
    return power.roll_key if power else ""


def _limitation(form: HeroForm) -> QWidget:
    return text(form, "limitation", "Limitation", "It gives advantage: “Only at night”")


def _own_effects(form: HeroForm) -> QWidget:
    return Grid(
        text(form, "basic_effect", "What it does at Basic"),
        text(form, "advanced_effect", "What Advanced adds"),
        least=13,
    )
