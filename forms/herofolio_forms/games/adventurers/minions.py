"""Followers, their hirelings, and relics."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.advancement import ledger, shop
from herofolio_forms.games.adventurers.parts import HeroForm, PackRows, details, row_pill
from herofolio_forms.games.adventurers.skills import skill_rows
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import flag, switch
from herofolio_forms.kit.drawer import entry
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import badge, live
from herofolio_forms.kit.layout import card, column, flow, row, stack
from herofolio_forms.kit.parts import when
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.details import MinionLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter, Hirelings, Minion, Relic
from herofolio_rules.text.wording import numeral

_FIGURES = ("endurance", "defense", "initiative", "move")


def minions_and_relics(form: HeroForm) -> QWidget:
    def add(hero: AdventurersCharacter, new: Minion | Relic) -> AdventurersCharacter:
        return changes.add_minion_or_relic(hero, new, details(form).progress.skills)

    followers = PackRows(form, categories.MINIONS, "follower", _minion, "A squire, a hound…", add)
    relics = PackRows(form, categories.RELICS, "relic", _relic, "Ask your GM what it may do.", add)
    hint = f"Each has {book.MINION_STAT_POINTS} Stat points and one Basic Skill."
    return stack(card("Followers", followers, hint=hint), card("Relics", relics))


def _name(form: HeroForm, noun: str) -> QWidget:
    write = Renamer(form.path("name"))
    return text(form, "name", f"{noun.title()}'s name", f"Name this {noun}", bare=True, write=write)


def _relic(form: HeroForm) -> QWidget:
    return column(
        _name(form, "relic"),
        text(form, "basic_effect", "What it does"),
        text(form, "advanced_effect", "What the Advanced Skill adds"),
        gap=6,
    )


def _line(form: HeroForm) -> MinionLine:
    return details(form).minions[form.index]


def _minion(form: HeroForm) -> QWidget:
    def summary() -> str:
        line = _line(form)
        stats = [f"{s.label} {numeral(form.evaluation[line.value_keys[s]])}" for s in Stat]
        return ", ".join([*stats, *(skill.title[:40] for skill in line.progress.skills[:8])])

    beast = flag(form, "beast", "Beast", f"Advanced Survival gives a beast {book.BEAST_EXP} Exp.")
    keys = ("description", "stats", "skills", "advancements", "hirelings")
    name = _name(form, "follower")
    opened = len(form.character.minions) == 1 or not form.get("skills")
    lines = row((name, 1), beast, gap=4), live(form, summary)
    return entry(form, "follower", keys, _minion_fields, *lines, opened=opened)


def _minion_fields(form: HeroForm) -> QWidget:
    def can_advance() -> bool:
        exp = form.evaluation.budgets[_line(form).budget_keys["exp"]]
        return bool(exp.total or form.get("advancements"))

    def can_hire() -> bool:
        skill = _line(form).skill
        return bool(form.get("hirelings") or (skill and skill.advanced))

    def advancement(inner: HeroForm) -> QWidget:
        return column(_heading(inner, "Advancement", "exp", "Exp"), ledger(inner), shop(inner))

    return column(
        text(form, "description", "Description", "Who or what are they?", bare=True),
        _heading(form, "Stats", "stat_points", "Stat points"),
        _stats(form, "stats"),
        flow(*(_badge(form, short, short.title()) for short in _FIGURES)),
        _heading(form, "Skill", "skill_picks", "Picks"),
        skill_rows(form),
        when(form, can_hire, _hirelings),
        when(form, can_advance, advancement),
    )


def _hirelings(form: HeroForm) -> QWidget:
    def fields(inner: HeroForm) -> QWidget:
        return column(
            text(inner, "hirelings.name", "What they are", "Deckhands, porters…", bare=True),
            _heading(inner, "Each hireling", "hireling_stat_points", "Stat points"),
            _stats(inner, "hirelings.stats"),
            flow(
                _badge(inner, "hirelings", "How many"),
                _badge(inner, "hireling_endurance", "Endurance"),
            ),
            margins=(12, 2, 0, 2),
            look="branch",
        )

    hint = f"Mind × 2 of them, in place of this follower's {book.ADVANCED_MINION_EXP} Exp."
    return column(
        switch(form, "hirelings", "Hirelings", hint, on=Hirelings(), off=None),
        when(form, lambda: form.get("hirelings"), fields),
    )


def _heading(form: HeroForm, title: str, budget: str, caption: str) -> QWidget:
    pill = row_pill(form, lambda: _line(form).budget_keys[budget], caption)
    return row((label(title, "heading"), 1), pill, margins=(0, 8, 0, 0))


def _stats(form: HeroForm, key: str) -> QWidget:
    return form.anchor(key, flow(*(number(form, f"{key}.{s}", s.label) for s in Stat), gap=16))


def _badge(form: HeroForm, short: str, caption: str) -> QWidget:
    return badge(form, lambda: _line(form).value_keys[short], caption)
