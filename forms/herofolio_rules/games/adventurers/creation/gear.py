"""Weapons, armor and items, and the Coins or the kit that they come from."""

from collections.abc import Iterator
from functools import partial

from herofolio_rules.evaluation.fixes import changing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix, Line
from herofolio_rules.evaluation.reuse import for_each_row
from herofolio_rules.evaluation.row_keys import KeyEndings
from herofolio_rules.formulas.tree import Bonus, ByChoice, InRow, Number, Stored, ValueOf
from herofolio_rules.games.adventurers.book import Stat, Wealth
from herofolio_rules.games.adventurers.creation import changes, fixes
from herofolio_rules.games.adventurers.details import ArmorLine, Development, WeaponLine
from herofolio_rules.games.adventurers.gear_lists import GEAR_LISTS, GearList
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Armor, Gear, GearSource, Item
from herofolio_rules.games.adventurers.skills import ARMORCRAFT, WEAPONCRAFT
from herofolio_rules.games.adventurers.starter_armor import starter_effect
from herofolio_rules.text.wording import counted, quoted, tidy

# The formulas of one weapon and of one armor.
_STAT_USED = ByChoice(".stat", {stat: ValueOf(stat) for stat in Stat}).captioned("its Stat")
ATTACK = _STAT_USED + Bonus(Stored(".modifier").described("for the weapon"), caption="its bonus")
_ENCUMBRANCE = Stored(".encumbrance").described("for the armor")
_ENCUMBRANCE_WITH_CRAFT = (_ENCUMBRANCE + Number(-1).described("for Armorcraft")).at_least(0)


def write_weapons(ledger: Ledger, hero: Hero, development: Development) -> Iterator[WeaponLine]:
    """Define each weapon's Attack."""
    endings = KeyEndings()
    for index, weapon in enumerate(hero.weapons):
        key = f"attack{endings.for_next_row(weapon.name)}"
        label = f"Attack ({tidy(weapon.name) or 'unnamed weapon'})"
        ledger.value(key, label, InRow(f"weapons.{index}", ATTACK), minor=True)
        craft = development.skill(WEAPONCRAFT, weapon.group) if weapon.group.strip() else None
        yield WeaponLine(weapon, key, craft)


def write_armor(ledger: Ledger, hero: Hero, development: Development) -> Iterator[ArmorLine]:
    """Define each armor's Encumbrance, and check that only one is worn."""
    endings, one_is_worn = KeyEndings(), False
    for index, armor in enumerate(hero.armor):
        key = f"encumbrance{endings.for_next_row(armor.name)}"
        craft = development.skill(ARMORCRAFT, armor.group)
        encumbrance, roll = _ENCUMBRANCE, tidy(armor.armor_roll)
        if craft:
            encumbrance, roll = _ENCUMBRANCE_WITH_CRAFT, f"{roll} +1".lstrip()
        label = f"Encumbrance ({tidy(armor.name) or 'unnamed armor'})"
        ledger.value(key, label, InRow(f"armor.{index}", encumbrance), minor=True)
        if armor.worn and one_is_worn:
            _report_second_armor(ledger, armor, index)
        is_advanced = development.has_advanced(ARMORCRAFT, armor.group)
        effect = starter_effect(armor, craft=craft is not None, advanced_craft=is_advanced)
        yield ArmorLine(armor, armor.worn and not one_is_worn, roll, key, craft, effect)
        one_is_worn = one_is_worn or armor.worn


def write_coins(ledger: Ledger, hero: Hero) -> None:
    """Check each piece of gear and the kit, and write the budget of Coins."""
    spending: list[Line] = []
    for gear_list in GEAR_LISTS:
        rows = gear_list.rows(hero)
        spending += for_each_row(ledger, gear_list.key, rows, _check_gear, gear_list, hero.kit)
    granted = [
        Line(f"{hero.wealth.label} wealth", 0 if hero.kit else hero.wealth.coins),
        Line("Earned in play", hero.coins_earned),
    ]
    ruling = "a kit takes the place of the starting Coins." if hero.kit else ""
    coins = ledger.budget("coins", "Coins", granted, spending, ruling)
    ledger.balance(coins, "coins_earned", "Coin", unspent=None)
    if hero.kit:
        _check_wealth_with_kit(ledger, hero.wealth)
        for gear_list in GEAR_LISTS:
            _check_kit(ledger, hero, gear_list)


def _report_second_armor(ledger: Ledger, armor: Armor, index: int) -> None:
    name = quoted(armor.name, "A second armor")
    ledger.error(
        "second_armor",
        f"armor.{index}.worn",
        f"{name} is worn over other armor. Only the first counts.",
        setting("Take it off", f"armor.{index}.worn", False),
        changing("Wear only this", Hero, partial(changes.wear, index=index)),
    )


def _check_gear(ledger: Ledger, field: str, gear: Gear, gear_list: GearList, has_kit: bool) -> Line:
    """Check one piece of gear, and return its line in the budget of Coins."""
    name = quoted(gear.name, f"this {gear_list.one}")
    if not gear.name.strip():
        message = f"This {gear_list.one} needs a name."
        ledger.todo("unnamed", f"{field}.name", message, *fixes.for_empty_row(gear, field))
    for key in gear_list.amounts:
        ledger.within(f"{field}.{key}", f"The {key} of {name}", getattr(gear, key))
    if isinstance(gear, Item):
        ledger.within(f"{field}.used", f"The number of {name} used up", gear.used, 0, gear.pieces)
        ledger.within(f"{field}.heals", f"The Endurance that {name} restores", gear.heals)
    if gear.source is GearSource.KIT and not has_kit:
        ledger.error(
            "no_kit",
            f"{field}.source",
            f"No kit was taken, so {name} can't be part of one.",
            setting("Buy it with Coins", f"{field}.source", GearSource.BOUGHT),
            setting("Take a kit in place of the Coins", "kit", True),
        )
    return Line(tidy(gear.name) or f"Unnamed {gear_list.one}", gear.paid)


def _check_wealth_with_kit(ledger: Ledger, wealth: Wealth) -> None:
    if wealth is not Wealth.NORMAL:
        ledger.error(
            "kit_with_wealth",
            "kit",
            f"A kit replaces the starting Coins, so it can't go with being {wealth}.",
            setting("Have normal wealth", "wealth", Wealth.NORMAL),
            changing("Buy the gear with Coins", Hero, changes.give_up_kit),
        )


def _check_kit(ledger: Ledger, hero: Hero, gear_list: GearList) -> None:
    """Check that the kit has just as much from one list as it should."""
    rows, room = gear_list.rows(hero), gear_list.room_in_kit(hero)
    allowed, one, many = gear_list.pieces_in_a_kit, gear_list.one, gear_list.many
    if room < 0:
        surplus = changes.rows_in_kit(rows) - changes.rows_that_fit(rows, GearSource.KIT, allowed)
        fix = _changing_source("Buy what doesn't fit", gear_list, surplus, GearSource.BOUGHT)
        message = f"A kit has {counted(allowed, one, many)}, and this one has {allowed - room}."
        ledger.error("kit_over", gear_list.key, message, fix, figure=-room)
    elif room > 0:
        bought = changes.rows_that_fit(rows, GearSource.BOUGHT, room)
        offered = []
        if sum(rows[index].pieces for index in bought) == room:
            label = "Fill it from bought gear"
            offered.append(_changing_source(label, gear_list, bought, GearSource.KIT))
        message = f"{counted(room, one, many)} to choose for the kit."
        ledger.todo("kit_under", gear_list.key, message, *offered, figure=room)


def _changing_source(
    label: str, gear_list: GearList, positions: set[int], source: GearSource
) -> Fix:
    return changing(
        label, Hero, lambda hero: changes.set_source(hero, gear_list, positions, source)
    )
