"""Attacks, armour and whatever else is carried."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.parts import cost_fields, row_summary
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.model import Armour, ArrgsCharacter, Attack, Gear
from herofolio_rules.games.arrgs.play import odds
from herofolio_rules.text.chances import percent


def gear_section(form: ArrgsForm) -> QWidget:
    attacks = Rows(
        form,
        "attacks",
        "attack",
        _attack_row,
        new=Attack(),
        empty="A sword, a sling, your own claws.",
        category=categories.ATTACKS,
        ideas=3,
        page_size=5,
    )
    armour = Rows(
        form,
        "armour",
        "piece of armour",
        _armour_row,
        new=Armour(),
        empty="Anything that you wear or hold to turn a blow.",
        category=categories.ARMOUR,
        ideas=3,
        page_size=4,
    )
    equipment = Rows(
        form,
        "equipment",
        "item",
        _item_row,
        new=Gear(),
        empty="Rope, rations, coins, a keepsake.",
        category=categories.EQUIPMENT,
        ideas=3,
        page_size=8,
    )
    resistance = badge(form, "damage_resistance", "Damage Resistance")
    return stack(
        card("Attacks", attacks, hint="Play spends the Action Points and Vitality that you enter."),
        card("Armour", armour, hint="Damage Resistance is taken off each hit.", aside=resistance),
        card("Equipment", equipment),
    )


def _attack_row(form: ArrgsForm) -> QWidget:
    keys = tuple(key for key in Attack.model_fields if key not in ("name", "starter"))
    rename = partial(_rename_attack, form.index)
    name = text(form, "name", "Attack's name", "Name this attack", bare=True, write=rename)
    threat = badge(
        form, lambda: form.evaluation.details.attacks[form.index].threat_key, "Threat Range"
    )
    top = row((name, 1), threat, gap=4)
    summary = row_summary(form, categories.ATTACKS.summary)
    opened = not form.get("name")
    return row_drawer(form, "attack", keys, _attack_details, top, summary, opened=opened)


def _rename_attack(index: int, character: ArrgsCharacter, name: str) -> ArrgsCharacter:
    return changes.rename_attack(character, index, name)


def _attack_details(form: ArrgsForm) -> QWidget:
    figures = Grid(
        text(form, "damage", "Damage", "1d6"),
        text(form, "damage_type", "Damage type", "Piercing"),
        number(form, "threat_modifier", "Threat modifier"),
        text(form, "crit_range", "Crit range", "19–20"),
        text(form, "crit_damage", "Crit damage", "×2"),
        text(form, "range_increment", "Range increment", "If thrown or shot"),
        columns=3,
        least=9,
    )
    properties = text(form, "properties", "Properties", "Anything special")
    crit_odds = live_label(form, lambda: _describe_crit_odds(form.get("crit_range")))
    return column(figures, crit_odds, cost_fields(form), properties)


def _describe_crit_odds(crit_range: str) -> str:
    chance = odds.in_crit_range(crit_range)
    return f"Crit range {crit_range.strip()}: {percent(chance)} of rolls" if chance else ""


def _armour_row(form: ArrgsForm) -> QWidget:
    keys = ("item_bonus", "damage_resistance", "check_penalty", "properties")
    name = text(form, "name", "Armour's name", "Name this armour", bare=True)
    worn = chip(
        form,
        "Worn",
        lambda: not form.get("stowed"),
        lambda: form.set("stowed", not form.get("stowed")),
        "Armour that you only carry resists no damage.",
    )
    top = row((name, 1), form.anchor("stowed", worn), gap=4)
    summary = row_summary(form, categories.ARMOUR.summary)
    opened = not form.get("name")
    return row_drawer(form, "armour", keys, _armour_details, top, summary, opened=opened)


def _armour_details(form: ArrgsForm) -> QWidget:
    figures = Grid(
        number(form, "item_bonus", "Item bonus"),
        number(form, "damage_resistance", "Damage resistance"),
        number(form, "check_penalty", "Check penalty"),
        least=9,
    )
    return column(figures, text(form, "properties", "Properties", "Anything special"))


def _item_row(form: ArrgsForm) -> QWidget:
    return row(
        (text(form, "name", "Item's name", "What is it?", bare=True), 2),
        number(form, "quantity", "Quantity", least=0, bare=True),
        (text(form, "description", "About this item", "Notes", bare=True), 3),
    )
