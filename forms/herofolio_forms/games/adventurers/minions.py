"""Followers, their hirelings, and relics."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.advancement import ExpShop, purchase_rows
from herofolio_forms.games.adventurers.hero_form import HeroForm, minion_line
from herofolio_forms.games.adventurers.parts import pack_rows
from herofolio_forms.games.adventurers.skills import skill_rows
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import flag, switch
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import Pill, badge, live_label
from herofolio_forms.kit.layout import card, column, flow, row, stack
from herofolio_rules.evaluation.results import Budget
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Hirelings, Minion, Relic
from herofolio_rules.text.wording import numeral

_DERIVED = ("endurance", "defense", "initiative", "move")
_IN_THE_DRAWER = ("description", "stats", "skills", "advancements", "hirelings")
# How many Skills a follower's summary names, and how much of each.
_MOST_SKILLS = 8
_LONGEST_SKILL = 40


def minions_section(form: HeroForm) -> QWidget:
    add = partial(_add, form)
    followers = pack_rows(
        form, categories.MINIONS, "follower", _follower_row, add, "A squire, a hound…"
    )
    relics = pack_rows(
        form, categories.RELICS, "relic", _relic_row, add, "Ask your GM what it may do."
    )
    hint = f"Each has {book.MINION_STAT_POINTS} Stat points and one Basic Skill."
    return stack(card("Followers", followers, hint=hint), card("Relics", relics))


def _add(form: HeroForm, hero: Hero, new: Minion | Relic) -> Hero:
    return changes.add_minion_or_relic(hero, new, form.evaluation.details.development.skills)


def _name_field(form: HeroForm, noun: str) -> QWidget:
    write = Renamer(form.path("name"))
    return text(form, "name", f"{noun.title()}'s name", f"Name this {noun}", bare=True, write=write)


def _relic_row(form: HeroForm) -> QWidget:
    return column(
        _name_field(form, "relic"),
        text(form, "basic_effect", "What it does"),
        text(form, "advanced_effect", "What the Advanced Skill adds"),
        gap=6,
    )


def _follower_row(form: HeroForm) -> QWidget:
    beast = flag(form, "beast", "Beast", f"Advanced Survival gives a beast {book.BEAST_EXP} Exp.")
    return row_drawer(
        form,
        "follower",
        _IN_THE_DRAWER,
        _follower_fields,
        row((_name_field(form, "follower"), 1), beast, gap=4),
        live_label(form, lambda: _summary(form)),
        opened=len(form.character.minions) == 1 or not form.get("skills"),
    )


def _summary(form: HeroForm) -> str:
    line = minion_line(form)
    stats = [f"{stat.label} {numeral(form.evaluation[line.value_keys[stat]])}" for stat in Stat]
    skills = [skill.title[:_LONGEST_SKILL] for skill in line.development.skills[:_MOST_SKILLS]]
    return ", ".join(stats + skills)


def _follower_fields(form: HeroForm) -> QWidget:
    return column(
        text(form, "description", "Description", "Who or what are they?", bare=True),
        _heading_with_budget(form, "Stats", "stat_points", "Stat points"),
        _stat_fields(form, "stats"),
        flow(*(_badge(form, short_key, short_key.title()) for short_key in _DERIVED)),
        _heading_with_budget(form, "Skill", "skill_picks", "Picks"),
        skill_rows(form),
        when(form, lambda: _can_hire(form), _hirelings_switch),
        when(form, lambda: _can_advance(form), _advancement),
    )


def _can_hire(form: HeroForm) -> bool:
    skill = minion_line(form).skill
    return bool(form.get("hirelings") or (skill and skill.advanced))


def _can_advance(form: HeroForm) -> bool:
    return bool(_budget(form, "exp").total or form.get("advancements"))


def _advancement(form: HeroForm) -> QWidget:
    heading = _heading_with_budget(form, "Advancement", "exp", "Exp")
    return column(heading, purchase_rows(form), ExpShop(form).build())


def _hirelings_switch(form: HeroForm) -> QWidget:
    hint = f"Mind × 2 of them, in place of this follower's {book.ADVANCED_MINION_EXP} Exp."
    return column(
        switch(form, "hirelings", "Hirelings", hint, on=Hirelings(), off=None),
        when(form, lambda: form.get("hirelings"), _hireling_fields),
    )


def _hireling_fields(form: HeroForm) -> QWidget:
    return column(
        text(form, "hirelings.name", "What they are", "Deckhands, porters…", bare=True),
        _heading_with_budget(form, "Each hireling", "hireling_stat_points", "Stat points"),
        _stat_fields(form, "hirelings.stats"),
        flow(
            _badge(form, "hirelings", "How many"), _badge(form, "hireling_endurance", "Endurance")
        ),
        margins=(12, 2, 0, 2),
        look="branch",
    )


def _budget(form: HeroForm, short_key: str) -> Budget:
    return form.evaluation.budgets[minion_line(form).budget_keys[short_key]]


def _heading_with_budget(form: HeroForm, title: str, short_key: str, caption: str) -> QWidget:
    # The kit's `pill` takes a fixed key, and this budget's key follows the follower's name.
    pill = Pill()
    form.follow(lambda: replace(_budget(form, short_key), label=caption), pill.display)
    return row((label(title, "heading"), 1), pill, margins=(0, 8, 0, 0))


def _stat_fields(form: HeroForm, key: str) -> QWidget:
    fields = (number(form, f"{key}.{stat}", stat.label) for stat in Stat)
    return form.anchor(key, flow(*fields, gap=16))


def _badge(form: HeroForm, short_key: str, caption: str) -> QWidget:
    return badge(form, lambda: minion_line(form).value_keys[short_key], caption)
