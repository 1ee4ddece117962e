"""Weapons and gear."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm, path_options
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import dropdown
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.model import Gear, Weapon


def belongings(form: ArsForm) -> QWidget:
    """Make the step that lists the weapons and the gear."""
    weapons = Rows(
        form,
        "weapons",
        "weapon",
        _weapon,
        new=Weapon(),
        empty="Without a weapon, you have no damage to attack with.",
        category=categories.WEAPONS,
        ideas=3,
        page_size=5,
    )
    gear = Rows(
        form,
        "gear",
        "piece of gear",
        _gear,
        new=Gear(),
        empty="Rope, a lantern, something to remember home by.",
        category=categories.GEAR,
        ideas=3,
        page_size=8,
    )
    hint = "A hit does the base damage: half if it glances off armor, and double on a 6."
    return stack(card("Weapons", weapons, hint=hint), card("Gear", gear))


def _weapon(form: ArsForm) -> QWidget:
    top = row(
        (text(form, "name", "Weapon's name", "Name this weapon", bare=True), 1),
        label("Base damage", "caption", wrap=False),
        number(form, "damage", "Base damage", least=0, bare=True),
    )
    under = row(
        (text(form, "description", "About this weapon", "Notes", bare=True), 3),
        label("Attacks with", "caption", wrap=False),
        (dropdown(form, "path", "Attacks with", lambda: path_options(form), bare=True), 2),
    )
    return column(top, under, gap=4)


def _gear(form: ArsForm) -> QWidget:
    return row(
        (text(form, "name", "Gear's name", "What is it?", bare=True), 2),
        number(form, "quantity", "Quantity", least=0, bare=True),
        (text(form, "description", "About this gear", "Notes", bare=True), 3),
    )
