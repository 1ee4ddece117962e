"""Weapons, armor and items, and the Coins or the kit that they come from."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, PackRows, details, ideas
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, chip, dropdown, one_of, option_card, switch
from herofolio_forms.kit.drawer import entry
from herofolio_forms.kit.fields import counter, number, text
from herofolio_forms.kit.figures import badge, figure, live, pill
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.parts import Build, when
from herofolio_forms.kit.picker import Offer
from herofolio_rules.evaluation.rules import E, PackCategory
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import ArmorGroup, Stat
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.renaming import rename
from herofolio_rules.games.adventurers.model import AdventurersCharacter, Gear, Source
from herofolio_rules.games.adventurers.skills import WEAPON_GROUPS

_SOURCES = (
    Option(Source.BOUGHT, "Bought", "Its cost comes out of your Coins."),
    Option(Source.KIT, "In the kit", "One of the pieces of your starting kit."),
    Option(Source.FOUND, "Found", "It cost nothing."),
)
_STATS = tuple(Option(stat, stat.label) for stat in Stat)
_GROUPS = tuple(Option(group, group.label) for group in ArmorGroup)
_OURS = "Some of Herofolio's own, not the book's, with their cost in Coins:"
_POPULAR = {
    *("Dagger", "Sword", "Short Bow", "Spear", "Quarterstaff", "Pistol", "Round Shield"),
    *("Padded Coat", "Leather Jack", "Mail Shirt", "Ballistic Vest", "Warded Robe"),
    *("Rope and Grapple", "Lantern and Oil", "Lockpicks", "Healer's Bag", "Trail Rations"),
}
_SUMMARY = 200


def gear(form: HeroForm) -> QWidget:
    def rows(
        category: PackCategory[E], noun: str, build: Build[AdventurersCharacter], empty: str
    ) -> QWidget:
        def add(hero: AdventurersCharacter, new: Gear) -> AdventurersCharacter:
            return changes.add_gear(hero, category.key, new)

        def popular(_: HeroForm) -> QWidget:
            held: Any = [e for _, e in form.host.packs.offers(category) if e.starter]
            chips = ideas(
                Offer(f"{e.name} · {e.cost}", category.summary(e), "", partial(listed.add, e))
                for e in held
                if e.name in _POPULAR
            )
            return column(label(f"{empty} {_OURS}" if held else empty, "small"), chips, gap=6)

        listed = PackRows(form, category, noun, build, "", add)
        return column(when(form, lambda: not form.get(category.key), popular), listed, gap=4)

    kit = option_card(
        form,
        "Take a kit in place of the starting Coins",
        "One weapon, one armor and two items that suit your Skills or Concept.",
        lambda: form.character.kit,
        lambda: form.edit(lambda hero: changes.use_kit(hero, not hero.kit), "kit"),
        switch=True,
    )
    earned = "Less whatever you have spent on things that aren't listed here."
    weapons = rows(categories.WEAPONS, "weapon", _weapon, "A shield counts as one too.")
    armor = rows(categories.ARMOR, "piece of armor", _armor, "You wear one at a time.")
    items = rows(categories.ITEMS, "item", _item, "Whatever else you carry.")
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


def _gear_row(
    form: HeroForm,
    category: PackCategory[E],
    noun: str,
    more: Build[AdventurersCharacter],
    *beside: QWidget,
) -> QWidget:
    def write(hero: AdventurersCharacter, name: str) -> AdventurersCharacter:
        return rename(hero, name, form.path("name"))

    def summary() -> str:
        source = {Source.KIT: "In the kit · ", Source.FOUND: "Found · "}.get(form.get("source"), "")
        return source + category.summary(form.get())[:_SUMMARY]

    def rest(inner: HeroForm) -> QWidget:
        return column(
            more(inner),
            text(inner, "keywords", "Keywords", "Two hands, loud, easy to hide…"),
            flow(
                number(inner, "cost", "Cost in Coins", least=0),
                one_of(inner, "source", _SOURCES, "How you got it"),
                gap=16,
            ),
        )

    name = text(form, "name", f"{noun.title()}'s name", f"Name this {noun}", bare=True, write=write)
    keys = tuple(category.model.model_fields.keys() - {"name", "starter", "worn", "quantity"})
    lines = row((name, 1), *beside, gap=4), live(form, summary)
    return entry(form, noun, keys, rest, *lines, opened=not form.get("name"))


def _weapon(form: HeroForm) -> QWidget:
    def more(inner: HeroForm) -> QWidget:
        return column(
            Grid(
                text(inner, "group", "Group", "Blades, Firearms…", suggestions=WEAPON_GROUPS),
                dropdown(inner, "stat", "Attacks with", _STATS),
            ),
            flow(
                number(inner, "modifier", "Modifier"),
                number(inner, "range", "Range (0 for melee)", least=0),
                number(inner, "ammo", "Ammo", least=0),
                gap=16,
            ),
        )

    attack = badge(form, lambda: details(form).weapons[form.index].attack_key, "Attack")
    return _gear_row(form, categories.WEAPONS, "weapon", more, attack)


def _armor(form: HeroForm) -> QWidget:
    def more(inner: HeroForm) -> QWidget:
        return column(
            Grid(
                dropdown(inner, "group", "Group", _GROUPS),
                text(inner, "armor_roll", "Armor Roll", "Such as 4/6"),
            ),
            flow(
                number(inner, "defense", "Defense modifier"),
                number(inner, "encumbrance", "Encumbrance", least=0),
                gap=16,
            ),
            figure(inner, lambda: details(form).armor[form.index].encumbrance_key),
        )

    def wear() -> None:
        index = None if form.get("worn") else form.index
        form.edit(partial(changes.wear, index=index), "worn")

    worn = chip(form, "Worn", lambda: form.get("worn"), wear, "Only worn armor counts.")
    return _gear_row(form, categories.ARMOR, "armor", more, form.anchor("worn", worn))


def _item(form: HeroForm) -> QWidget:
    quantity = number(form, "quantity", "Quantity", least=0, bare=True)
    return _gear_row(form, categories.ITEMS, "item", lambda _: column(), quantity)
