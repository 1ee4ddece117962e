"""Weapons, armor and items, and the Coins or the kit that they come from."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import Builder, HeroForm
from herofolio_forms.games.adventurers.parts import STAT_OPTIONS, offer_chips, pack_rows
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, chip, dropdown, one_of, option_card, switch
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import counter, number, text
from herofolio_forms.kit.figures import badge, figure, live_label, pill
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.picker import Offer
from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import WEAPON_GROUPS, ArmorGroup
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.renaming import rename
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Gear, GearSource, Item

G = TypeVar("G", bound=Gear)

_SOURCES = (
    Option(GearSource.BOUGHT, "Bought", "Its cost comes out of your Coins."),
    Option(GearSource.KIT, "In the kit", "One of the pieces of your starting kit."),
    Option(GearSource.FOUND, "Found", "It cost nothing."),
    Option(GearSource.MADE, "Made", "It came from Advanced Crafting or Healing, for nothing."),
)
_ARMOR_GROUPS = tuple(Option(group, group.label) for group in ArmorGroup)
_NOT_THE_BOOKS = "Some of Herofolio's own, not the book's, with their cost in Coins:"
# The entries of the starter pack that an empty list offers.
_POPULAR = {
    *("Dagger", "Sword", "Short Bow", "Spear", "Quarterstaff", "Pistol", "Round Shield"),
    *("Padded Coat", "Leather Jack", "Mail Shirt", "Ballistic Vest", "Warded Robe"),
    *("Rope and Grapple", "Lantern and Oil", "Lockpicks", "Healer's Bag", "Trail Rations"),
}
# The fields of a row that stay in view while its drawer is closed.
_OUTSIDE_THE_DRAWER = {"name", "starter", "worn", "quantity"}
_LONGEST_SUMMARY = 200


def gear_section(form: HeroForm) -> QWidget:
    kit = option_card(
        form,
        "Take a kit in place of the starting Coins",
        "One weapon, one armor and two items that suit your Skills or Concept.",
        lambda: form.character.kit,
        lambda: form.edit(_switch_kit, "kit"),
        switch=True,
    )
    earned = "Less whatever you have spent on things that aren't listed here."
    weapons = _list(form, categories.WEAPONS, "weapon", _weapon_row, "A shield counts as one too.")
    armor = _list(form, categories.ARMOR, "piece of armor", _armor_row, "You wear one at a time.")
    items = _list(form, categories.ITEMS, "item", _item_row, "Whatever else you carry.")
    return stack(
        card("Coins", form.anchor("kit", kit), aside=pill(form, "coins")),
        card("Weapons", weapons),
        card("Armor", armor, aside=badge(form, "defense", "Defense")),
        card("Items", items),
        card(
            "In play",
            counter(form, "coins_earned", "Coins earned in play", earned, least=None),
            switch(form, "encumbered", "Encumbered", "Carrying too much halves your Move."),
            aside=badge(form, "move", "Move"),
        ),
    )


def _switch_kit(hero: Hero) -> Hero:
    return changes.give_up_kit(hero) if hero.kit else changes.take_kit(hero)


def _list(
    form: HeroForm, category: PackCategory[G], noun: str, build: Builder, if_empty: str
) -> QWidget:
    """Make one list of gear, which while it is empty says `if_empty` and offers a few pieces."""
    rows = pack_rows(form, category, noun, build, changes.add_gear)
    popular = when(
        form,
        lambda: not form.get(category.key),
        lambda inner: _popular_gear(inner, category, rows.add, if_empty),
    )
    return column(popular, rows, gap=4)


def _popular_gear(
    form: HeroForm, category: PackCategory[G], add: Callable[[G], object], words: str
) -> QWidget:
    offered = (entry for _, entry in form.host.packs.offers(category))
    ours = [entry for entry in offered if isinstance(entry, category.model) and entry.starter]
    chips = offer_chips(
        Offer(f"{gear.name} · {gear.cost}", category.summary(gear), "", partial(add, gear))
        for gear in ours
        if gear.name in _POPULAR
    )
    return column(label(f"{words} {_NOT_THE_BOOKS}" if ours else words, "small"), chips, gap=6)


def _weapon_row(form: HeroForm) -> QWidget:
    attack = badge(form, lambda: form.evaluation.details.weapons[form.index].attack_key, "Attack")
    return _gear_row(form, categories.WEAPONS, "weapon", _weapon_fields, attack)


def _weapon_fields(form: HeroForm) -> QWidget:
    return column(
        Grid(
            text(form, "group", "Group", "Blades, Firearms…", suggestions=WEAPON_GROUPS),
            dropdown(form, "stat", "Attacks with", STAT_OPTIONS),
        ),
        flow(
            number(form, "modifier", "Modifier"),
            number(form, "range", "Range (0 for melee)", least=0),
            number(form, "ammo", "Ammo", least=0),
            gap=16,
        ),
    )


def _armor_row(form: HeroForm) -> QWidget:
    hint = "Only worn armor counts."
    worn = chip(form, "Worn", lambda: form.get("worn"), partial(_switch_worn, form), hint)
    return _gear_row(form, categories.ARMOR, "armor", _armor_fields, form.anchor("worn", worn))


def _switch_worn(form: HeroForm) -> None:
    index = None if form.get("worn") else form.index
    form.edit(partial(changes.wear, index=index), "worn")


def _armor_fields(form: HeroForm) -> QWidget:
    return column(
        Grid(
            dropdown(form, "group", "Group", _ARMOR_GROUPS),
            text(form, "armor_roll", "Armor Roll", "Such as 4/6"),
        ),
        flow(
            number(form, "defense", "Defense modifier"),
            number(form, "encumbrance", "Encumbrance", least=0),
            gap=16,
        ),
        figure(form, lambda: form.evaluation.details.armor[form.index].encumbrance_key),
        live_label(form, lambda: _armor_effect(form)),
    )


def _armor_effect(form: HeroForm) -> str:
    line = form.evaluation.details.armor[form.index]
    if line.effect is None:
        return "When you are hit, roll a d6. Your GM's Gear Sheet says what this armor then stops."
    with_craft = ", with your Armorcraft" if line.armorcraft else ""
    return f"When you are hit, roll a d6. {line.effect.words}{with_craft}."


def _item_row(form: HeroForm) -> QWidget:
    quantity = number(form, "quantity", "Quantity", least=0, bare=True)
    return _gear_row(form, categories.ITEMS, "item", _item_fields, quantity)


def _item_fields(form: HeroForm) -> QWidget:
    return flow(
        number(form, "heals", "Heals, as a potion", least=0),
        number(form, "used", "Used up", least=0),
        gap=16,
    )


def _gear_row(
    form: HeroForm, category: PackCategory[G], noun: str, own_fields: Builder, beside_name: QWidget
) -> QWidget:
    """Make a row with a name and a summary, and a drawer for the rest."""
    name = text(
        form,
        "name",
        f"{noun.title()}'s name",
        f"Name this {noun}",
        bare=True,
        write=lambda hero, written: rename(hero, written, form.path("name")),
    )
    return row_drawer(
        form,
        noun,
        tuple(category.model.model_fields.keys() - _OUTSIDE_THE_DRAWER),
        lambda inner: _drawer_fields(inner, own_fields),
        row((name, 1), beside_name, gap=4),
        live_label(form, lambda: _summary(category, form.get())),
        opened=not form.get("name"),
    )


def _drawer_fields(form: HeroForm, own_fields: Builder) -> QWidget:
    return column(
        own_fields(form),
        text(form, "keywords", "Keywords", "Two hands, loud, easy to hide…"),
        flow(
            number(form, "cost", "Cost in Coins", least=0),
            one_of(form, "source", _SOURCES, "How you got it"),
            gap=16,
        ),
    )


def _summary(category: PackCategory[G], gear: G) -> str:
    summary = category.summary(gear)[:_LONGEST_SUMMARY]
    if isinstance(gear, Item) and gear.used:
        summary = f"{gear.left} left · {summary}"
    match gear.source:
        case GearSource.KIT:
            return f"In the kit · {summary}"
        case GearSource.FOUND | GearSource.MADE:
            return f"{gear.source.label} · {summary}"
    return summary
