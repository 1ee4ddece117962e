"""The fields that followers, hirelings and creatures share."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm, companion_line
from herofolio_forms.games.adventurers.parts import STAT_OPTIONS
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import dropdown
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import Pill, badge
from herofolio_forms.kit.layout import Grid, column, flow, row
from herofolio_rules.evaluation.results import Budget
from herofolio_rules.games.adventurers.book import WEAPON_GROUPS, Stat
from herofolio_rules.text.wording import numeral

_DERIVED = ("endurance", "attack", "defense", "initiative", "move")
# How many Skills a summary names, and how much of each.
_MOST_SKILLS = 8
_LONGEST_SKILL = 40


def summary(form: HeroForm) -> str:
    """Say what its fighting numbers and its Skills are."""
    line = companion_line(form)
    numbers = [
        f"{key.title()} {numeral(form.evaluation[line.value_keys[key]])}"
        for key in ("endurance", "attack", "defense")
    ]
    skills = [skill.title[:_LONGEST_SKILL] for skill in line.development.skills[:_MOST_SKILLS]]
    return ", ".join(numbers + skills)


def own_budget(form: HeroForm, short_key: str) -> Budget | None:
    """One of its budgets, such as `exp`, if it has that."""
    key = companion_line(form).budget_keys.get(short_key)
    return form.evaluation.budgets[key] if key else None


def heading_with_budget(form: HeroForm, title: str, short_key: str, caption: str) -> QWidget:
    # The kit's `pill` takes a fixed key, and this budget's key follows the row's name.
    pill = Pill()
    heading = row((label(title, "heading"), 1), pill, margins=(0, 8, 0, 0))

    def show(budget: Budget | None) -> None:
        pill.setVisible(budget is not None)
        if budget:
            pill.display(replace(budget, label=caption))

    form.follow(lambda: own_budget(form, short_key), show)
    return heading


def stat_fields(form: HeroForm, key: str) -> QWidget:
    fields = (number(form, f"{key}.{stat}", stat.label) for stat in Stat)
    return form.anchor(key, flow(*fields, gap=16))


def own_badge(form: HeroForm, short_key: str, caption: str) -> QWidget:
    return badge(form, lambda: companion_line(form).value_keys[short_key], caption)


def derived_badges(form: HeroForm) -> QWidget:
    return flow(*(own_badge(form, short_key, short_key.title()) for short_key in _DERIVED))


def attack_fields(form: HeroForm, key: str = "attack") -> QWidget:
    """Make the fields of the `FollowerAttack` at `key`."""

    def more(inner: HeroForm) -> QWidget:
        return flow(
            number(inner, f"{key}.modifier", "Modifier"),
            number(inner, f"{key}.range", "Range (0 for melee)", least=0),
            text(inner, f"{key}.group", "Group", "For Weaponcraft", suggestions=WEAPON_GROUPS),
            gap=16,
        )

    rare = tuple(f"{key}.{part}" for part in ("modifier", "range", "group"))
    main = Grid(
        text(form, f"{key}.name", "Fights with", "Bare hands, a bite, a bow…"),
        dropdown(form, f"{key}.stat", "Attacks with", STAT_OPTIONS),
    )
    return column(main, folded_away(form, "Modifier, range and group", rare, more), gap=4)
