"""The creatures that a hero can summon, feign, reshape or call on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.companion_fields import (
    attack_fields,
    derived_badges,
    heading_with_budget,
    stat_fields,
    summary,
)
from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.parts import pack_rows
from herofolio_forms.games.adventurers.skills import skill_rows
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown, one_of
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import card, column, row
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import SUMMONED, CreatureKind, Difficulty
from herofolio_rules.games.adventurers.creation.creatures import kinds_open_to
from herofolio_rules.games.adventurers.creation.renaming import rename
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Creature
from herofolio_rules.text.wording import counted

_KINDS = (
    Option(CreatureKind.SUMMONED, "Summoned"),
    Option(CreatureKind.ILLUSION, "An illusory foe"),
    Option(CreatureKind.RESHAPED, "Reshaped"),
    Option(CreatureKind.CONTACT, "From Connections"),
)
_DIFFICULTIES = tuple(
    Option(
        difficulty,
        f"{difficulty.label.capitalize()}: {allowed.stat_points} points, "
        f"{counted(allowed.skill_picks, 'Skill')}",
    )
    for difficulty, allowed in SUMMONED.items()
)
_IN_THE_DRAWER = ("difficulty", "description", "stats", "attack", "skills", "abilities")
_RESHAPED = "It keeps from half to all of the Stat points that it had, and gains no Skills."


def creatures_card(form: HeroForm) -> QWidget:
    empty = "Write them down now, and they are ready when you need them."
    rows = pack_rows(form, categories.CREATURES, "creature", _row, partial(_add, form), empty)
    hint = "For Summoning, Illusion, Transmutation and Advanced Connections."
    return card("Creatures", rows, hint=hint)


def _add(form: HeroForm, hero: Hero, creature: Creature) -> Hero:
    """A blank one starts as a kind that the hero can bring."""
    kinds = kinds_open_to(form.evaluation.details.development)
    if kinds and creature == Creature():
        creature = Creature(kind=kinds[0])
    return edits.append(hero, "creatures", creature)


def _row(form: HeroForm) -> QWidget:
    name = text(
        form,
        "name",
        "Creature's name",
        "Name this creature",
        bare=True,
        write=lambda hero, written: rename(hero, written, form.path("name")),
    )
    return row_drawer(
        form,
        "creature",
        _IN_THE_DRAWER,
        _fields,
        row((name, 3), (dropdown(form, "kind", "How it comes", _KINDS, bare=True), 2), gap=4),
        live_label(form, lambda: summary(form)),
        opened=not form.get("name"),
    )


def _fields(form: HeroForm) -> QWidget:
    def has_difficulty() -> bool:
        is_conjured = form.get("kind") in (CreatureKind.SUMMONED, CreatureKind.ILLUSION)
        return is_conjured or form.get("difficulty") is not Difficulty.ORDINARY

    def has_skills() -> bool:
        is_reshaped = form.get("kind") is CreatureKind.RESHAPED
        return bool(not is_reshaped or form.get("skills") or form.get("abilities"))

    return column(
        text(form, "description", "Description", "What is it like?", bare=True),
        when(form, has_difficulty, _difficulty),
        heading_with_budget(form, "Stats", "stat_points", "Stat points"),
        live_label(form, lambda: _RESHAPED if form.get("kind") is CreatureKind.RESHAPED else ""),
        stat_fields(form, "stats"),
        attack_fields(form),
        derived_badges(form),
        when(form, has_skills, _skills_and_abilities),
    )


def _difficulty(form: HeroForm) -> QWidget:
    return one_of(form, "difficulty", _DIFFICULTIES, "How hard the Power roll is")


def _skills_and_abilities(form: HeroForm) -> QWidget:
    return column(
        heading_with_budget(form, "Skills", "skill_picks", "Picks"),
        skill_rows(form),
        label("A special ability can take the place of a Skill.", "small"),
        Rows(form, "abilities", "special ability", _ability, new="", words=str),
    )


def _ability(form: HeroForm) -> QWidget:
    return text(form, "", "Special ability", "Flies, breathes water…", bare=True)
