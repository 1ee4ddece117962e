"""Weapons, armor and items, and the Coins or the kit that they come from."""

from collections.abc import Iterator

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix, Line
from herofolio_rules.formulas.tree import Bonus, ByChoice, InRow, Number, Stored, ValueOf
from herofolio_rules.games.adventurers.book import KIT, Stat, Wealth
from herofolio_rules.games.adventurers.creation.changes import use_kit, wear
from herofolio_rules.games.adventurers.details import ArmorLine, Progress, WeaponLine
from herofolio_rules.games.adventurers.keys import Tags
from herofolio_rules.games.adventurers.model import AdventurersCharacter, Armor, Gear, Source
from herofolio_rules.games.adventurers.skills import ARMORCRAFT, WEAPONCRAFT
from herofolio_rules.text.wording import counted, quoted, tidy

# The numbers of each list's rows that can't be negative.
_AMOUNTS = {
    "weapons": ("cost", "range", "ammo"),
    "armor": ("cost", "encumbrance"),
    "items": ("cost", "quantity"),
}

# The formulas of one weapon and of one armor.
_STAT_USED = ByChoice(".stat", {stat: ValueOf(stat) for stat in Stat}).captioned("its Stat")
ATTACK = _STAT_USED + Bonus(Stored(".modifier").described("for the weapon"), caption="its bonus")
_ENCUMBRANCE = Stored(".encumbrance").described("for the armor")
_ENCUMBRANCE_WITH_CRAFT = (_ENCUMBRANCE + Number(-1).described("for Armorcraft")).at_least(0)


def worn_armor(character: AdventurersCharacter) -> Armor | None:
    return next((armor for armor in character.armor if armor.worn), None)


def write_weapons(
    ledger: Ledger, character: AdventurersCharacter, progress: Progress
) -> Iterator[WeaponLine]:
    tags = Tags()
    for index, weapon in enumerate(character.weapons):
        key = f"attack{tags.next(weapon.name)}"
        label = f"Attack ({tidy(weapon.name) or 'unnamed weapon'})"
        ledger.value(key, label, InRow(f"weapons.{index}", ATTACK))
        craft = progress.skill(WEAPONCRAFT, weapon.group) if weapon.group.strip() else None
        yield WeaponLine(weapon, key, craft)


def write_armor(
    ledger: Ledger, character: AdventurersCharacter, progress: Progress
) -> Iterator[ArmorLine]:
    tags, dressed = Tags(), False
    for index, armor in enumerate(character.armor):
        key, craft = f"encumbrance{tags.next(armor.name)}", progress.skill(ARMORCRAFT, armor.group)
        burden, roll = _ENCUMBRANCE, tidy(armor.armor_roll)
        if craft:
            burden, roll = _ENCUMBRANCE_WITH_CRAFT, f"{roll} +1".lstrip()
        label = f"Encumbrance ({tidy(armor.name) or 'unnamed armor'})"
        ledger.value(key, label, InRow(f"armor.{index}", burden))
        if armor.worn and dressed:
            _report_second_armor(ledger, armor, index)
        yield ArmorLine(armor, armor.worn and not dressed, roll, key, craft)
        dressed = dressed or armor.worn


def write_coins(ledger: Ledger, character: AdventurersCharacter) -> None:
    spending = []
    for path, (_, one, _) in KIT.items():
        for index, gear in enumerate(getattr(character, path)):
            _check_gear(ledger, character, path, index, gear)
            spending.append(Line(tidy(gear.name) or f"Unnamed {one}", gear.paid))
    coins = ledger.budget(
        "coins",
        "Coins",
        [
            Line(
                f"{character.wealth.label} wealth", 0 if character.kit else character.wealth.coins
            ),
            Line("Earned in play", character.coins_earned),
        ],
        spending,
        "a kit takes the place of the starting Coins." if character.kit else "",
    )
    ledger.balance(coins, "coins_earned", "Coin", unspent=None)
    if character.kit:
        _check_kit(ledger, character)


def _report_second_armor(ledger: Ledger, armor: Armor, index: int) -> None:
    name = quoted(armor.name, "A second armor")
    ledger.error(
        "second_armor",
        f"armor.{index}.worn",
        f"{name} is worn over other armor. Only the first counts.",
        setting("Take it off", f"armor.{index}.worn", False),
        Fix("Wear only this", lambda character: wear(character, index)),
    )


def _check_gear(
    ledger: Ledger, character: AdventurersCharacter, path: str, index: int, gear: Gear
) -> None:
    field, one = f"{path}.{index}", KIT[path][1]
    name = quoted(gear.name, f"this {one}")
    if not gear.name.strip():
        ledger.todo("unnamed", f"{field}.name", f"This {one} needs a name.")
    for key in _AMOUNTS[path]:
        ledger.within(f"{field}.{key}", f"The {key} of {name}", getattr(gear, key))
    if gear.source is Source.KIT and not character.kit:
        ledger.error(
            "no_kit",
            f"{field}.source",
            f"No kit was taken, so {name} can't be part of one.",
            setting("Buy it with Coins", f"{field}.source", Source.BOUGHT),
            setting("Take a kit in place of the Coins", "kit", True),
        )


def _check_kit(ledger: Ledger, character: AdventurersCharacter) -> None:
    if character.wealth is not Wealth.NORMAL:
        ledger.error(
            "kit_with_wealth",
            "kit",
            f"A kit replaces the starting Coins, so it can't go with being {character.wealth}.",
            setting("Have normal wealth", "wealth", Wealth.NORMAL),
            Fix("Buy the gear with Coins", lambda character: use_kit(character, False)),
        )
    for path, (allowed, one, many) in KIT.items():
        taken = sum(gear.pieces for gear in getattr(character, path) if gear.source is Source.KIT)
        if taken > allowed:
            message = f"A kit has {counted(allowed, one, many)}, and this one has {taken}."
            ledger.error("kit_over", path, message, figure=taken - allowed)
        elif taken < allowed:
            message = f"{counted(allowed - taken, one, many)} to choose for the kit."
            ledger.todo("kit_under", path, message, figure=allowed - taken)
