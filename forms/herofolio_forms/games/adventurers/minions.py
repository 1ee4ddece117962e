"""Followers, their hirelings, and relics."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.advancement import ExpShop, purchase_rows
from herofolio_forms.games.adventurers.companion_fields import (
    attack_fields,
    derived_badges,
    heading_with_budget,
    own_badge,
    own_budget,
    stat_fields,
    summary,
)
from herofolio_forms.games.adventurers.creatures import creatures_card
from herofolio_forms.games.adventurers.hero_form import HeroForm, minion_line
from herofolio_forms.games.adventurers.parts import STAT_OPTIONS, pack_rows
from herofolio_forms.games.adventurers.skills import skill_rows
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import dropdown, flag, switch
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import CraftedBonus, Hirelings, Minion, Relic

_CRAFTED = f"It cost {book.CRAFTED_RELIC_HEROISM} Heroism, is yours for good, and needs no Skill."
_IN_THE_DRAWER = ("description", "stats", "attack", "skills", "advancements", "hirelings")


def minions_section(form: HeroForm) -> QWidget:
    add = partial(_add, form)
    followers = pack_rows(
        form, categories.MINIONS, "follower", _follower_row, add, "A squire, a hound…"
    )
    relics = pack_rows(
        form, categories.RELICS, "relic", _relic_row, add, "Ask your GM what it may do."
    )
    hint = f"Each has {book.MINION_STAT_POINTS} Stat points and one Basic Skill."
    relics_hint = "A relic comes from the Minion/Relic Skill, or from Advanced Crafting."
    return stack(
        card("Followers", followers, hint=hint),
        card("Relics", relics, hint=relics_hint),
        creatures_card(form),
    )


def _add(form: HeroForm, hero: Hero, new: Minion | Relic) -> Hero:
    return changes.add_minion_or_relic(hero, new, form.evaluation.details.development.skills)


def _name_field(form: HeroForm, noun: str) -> QWidget:
    write = Renamer(form.path("name"))
    return text(form, "name", f"{noun.title()}'s name", f"Name this {noun}", bare=True, write=write)


def _relic_row(form: HeroForm) -> QWidget:
    return column(
        _name_field(form, "relic"),
        switch(form, "crafted", "Made with Crafting", _CRAFTED, on=CraftedBonus(), off=None),
        when(form, lambda: form.get("crafted"), _crafted_fields),
        text(form, "basic_effect", "What it does"),
        when(form, lambda: not form.get("crafted") or form.get("advanced_effect"), _when_advanced),
        gap=6,
    )


def _crafted_fields(form: HeroForm) -> QWidget:
    return Grid(
        dropdown(form, "crafted.stat", f"Adds {book.CRAFTED_RELIC_BONUS} to", STAT_OPTIONS),
        text(form, "crafted.task", "For one kind of task", "Climbing, haggling…"),
    )


def _when_advanced(form: HeroForm) -> QWidget:
    return text(form, "advanced_effect", "What the Advanced Skill adds")


def _follower_row(form: HeroForm) -> QWidget:
    beast = flag(form, "beast", "Beast", f"Advanced Survival gives a beast {book.BEAST_EXP} Exp.")
    return row_drawer(
        form,
        "follower",
        _IN_THE_DRAWER,
        _follower_fields,
        row((_name_field(form, "follower"), 1), beast, gap=4),
        live_label(form, lambda: summary(form)),
        opened=len(form.character.minions) == 1 or not form.get("skills"),
    )


def _follower_fields(form: HeroForm) -> QWidget:
    return column(
        text(form, "description", "Description", "Who or what are they?", bare=True),
        heading_with_budget(form, "Stats", "stat_points", "Stat points"),
        stat_fields(form, "stats"),
        attack_fields(form),
        derived_badges(form),
        heading_with_budget(form, "Skill", "skill_picks", "Picks"),
        skill_rows(form),
        when(form, lambda: _can_hire(form), _hirelings_switch),
        when(form, lambda: _can_advance(form), _advancement),
    )


def _can_hire(form: HeroForm) -> bool:
    skill = minion_line(form).skill
    return bool(form.get("hirelings") or (skill and skill.advanced))


def _can_advance(form: HeroForm) -> bool:
    exp = own_budget(form, "exp")
    return bool((exp and exp.total) or form.get("advancements"))


def _advancement(form: HeroForm) -> QWidget:
    heading = heading_with_budget(form, "Advancement", "exp", "Exp")
    return column(heading, ExpShop(form).build(), purchase_rows(form))


def _hirelings_switch(form: HeroForm) -> QWidget:
    hint = f"Mind × 2 of them, in place of this follower's {book.ADVANCED_MINION_EXP} Exp."
    return column(
        switch(form, "hirelings", "Hirelings", hint, on=Hirelings(), off=None),
        when(form, lambda: form.get("hirelings"), _hireling_fields),
    )


def _hireling_fields(form: HeroForm) -> QWidget:
    return column(
        text(form, "hirelings.name", "What they are", "Deckhands, porters…", bare=True),
        heading_with_budget(form, "Each hireling", "hireling_stat_points", "Stat points"),
        stat_fields(form, "hirelings.stats"),
        attack_fields(form, "hirelings.attack"),
        flow(
            own_badge(form, "hirelings", "How many"),
            own_badge(form, "hireling_endurance", "Endurance"),
            own_badge(form, "hireling_attack", "Attack"),
            own_badge(form, "hireling_defense", "Defense"),
        ),
        margins=(12, 2, 0, 2),
        look="branch",
    )
