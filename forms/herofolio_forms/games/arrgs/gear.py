"""Attacks, armour and whatever else is carried."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ArrgsForm, crit_odds, gist
from herofolio_forms.kit.drawer import entry
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.model import Armour, Attack, Gear


def gear(form: ArrgsForm) -> QWidget:
    attacks = Rows(
        form,
        "attacks",
        "attack",
        _attack,
        new=Attack(),
        empty="A sword, a sling, your own claws.",
        category=categories.ATTACKS,
        page_size=5,
    )
    armour = Rows(
        form,
        "armour",
        "piece of armour",
        _armour,
        new=Armour(),
        empty="Anything that you wear or hold to turn a blow.",
        category=categories.ARMOUR,
        page_size=4,
    )
    equipment = Rows(
        form,
        "equipment",
        "item",
        _item,
        new=Gear(),
        empty="Rope, rations, coins, a keepsake.",
        category=categories.EQUIPMENT,
        page_size=8,
    )
    return stack(card("Attacks", attacks), card("Armour", armour), card("Equipment", equipment))


def _attack(form: ArrgsForm) -> QWidget:
    def more(inner: ArrgsForm) -> QWidget:
        figures = Grid(
            text(inner, "damage", "Damage", "1d6"),
            text(inner, "damage_type", "Damage type", "Piercing"),
            number(inner, "threat_modifier", "Threat modifier"),
            text(inner, "crit_range", "Crit range", "19–20"),
            text(inner, "crit_damage", "Crit damage", "×2"),
            text(inner, "range_increment", "Range increment", "If thrown or shot"),
            columns=3,
            least=9,
        )
        properties = text(inner, "properties", "Properties", "Anything special")
        return column(figures, live(inner, lambda: crit_odds(inner.get())), properties)

    keys = tuple(key for key in Attack.model_fields if key not in ("name", "starter"))
    name = text(form, "name", "Attack's name", "Name this attack", bare=True)
    summary = gist(form, categories.ATTACKS.summary)
    return entry(form, "attack", keys, more, name, summary, opened=not form.get("name"))


def _armour(form: ArrgsForm) -> QWidget:
    def more(inner: ArrgsForm) -> QWidget:
        figures = Grid(
            number(inner, "item_bonus", "Item bonus"),
            number(inner, "damage_resistance", "Damage resistance"),
            number(inner, "check_penalty", "Check penalty"),
            least=9,
        )
        return column(figures, text(inner, "properties", "Properties", "Anything special"))

    keys = ("item_bonus", "damage_resistance", "check_penalty", "properties")
    name = text(form, "name", "Armour's name", "Name this armour", bare=True)
    summary = gist(form, categories.ARMOUR.summary)
    return entry(form, "armour", keys, more, name, summary, opened=not form.get("name"))


def _item(form: ArrgsForm) -> QWidget:
    return row(
        (text(form, "name", "Item's name", "What is it?", bare=True), 2),
        number(form, "quantity", "Quantity", least=0, bare=True),
        (text(form, "description", "About this item", "Notes", bare=True), 3),
    )
