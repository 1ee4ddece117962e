"""Weapons, armor, items and Coins."""

from herofolio_rules.adventurers.book import Stat, Wealth
from herofolio_rules.adventurers.details import Details
from herofolio_sheets.adventurers.skills import HeroSheet
from herofolio_sheets.kit.blocks import Block, Columns
from herofolio_sheets.kit.panels import Panel, listing
from herofolio_sheets.kit.sheet import modifier, unless_zero
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import PLAYER_ASIDE, PLAYER_NAME
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow, tick
from herofolio_sheets.kit.tiles import choices, tally
from herofolio_sheets.kit.words import Words, cell

_SHORT = {Stat.STRENGTH: "Str.", Stat.AGILITY: "Agil.", Stat.MIND: "Mind"}


def weapons(sheet: HeroSheet) -> Block:
    details: Details = sheet.evaluation.details

    def row(place: str, key: str = "", ranged: bool = True) -> Row:
        stats = " + ".join(f"{{{place}.stat={stat}}} * {{{stat}}}" for stat in Stat)
        chosen = " + ".join(f"{{{place}.stat={stat}}}" for stat in Stat)
        formula = f"{chosen} ? {stats} + {{{place}.modifier?}} : NaN"
        attack = sheet.derived(key, formula, modifier) if key else sheet.worked("Attack", formula)
        ammo = sheet.number(f"{place}.ammo", "Ammo", changes=True) if ranged else Slot("–")
        return _gear(
            sheet,
            place,
            "Weapon",
            cell(sheet.text(f"{place}.group", "Weapon's group")),
            *(tick(sheet.choice(f"{place}.stat", stat, f"Uses {stat.label}")) for stat in Stat),
            figure(sheet.number(f"{place}.modifier", "Weapon's modifier", modifier)),
            figure(
                sheet.number(f"{place}.range", "Range", lambda yards: unless_zero(yards) or "–")
            ),
            figure(ammo),
            figure(attack, strong=True),
        )

    wide = 22 if sheet.small else 28
    columns = [
        Column("Weapon", 1.2),
        Column("Group"),
        *(narrow(_SHORT[stat], wide - 8) for stat in Stat),
        *(narrow(title, wide) for title in ("Bonus", "Range", "Ammo", "Attack")),
    ]
    rows = [
        row(f"weapons.{index}", line.attack_key, line.weapon.range > 0)
        for index, line in enumerate(details.weapons)
    ]
    table = Table(
        _with_keywords(sheet, columns),
        rows,
        lambda: row(sheet.new_row("weapons")),
        least=3,
        grow=0.4,
    )
    return Panel("Weapons", table, aside="Attack is its Stat + its bonus. Range is in yards")


def armor_places(sheet: HeroSheet) -> list[str]:
    count = len(sheet.character.armor)
    spare = [sheet.new_row("armor", {"worn": False}) for _ in range(2 - count)]
    return [*(f"armor.{index}" for index in range(count)), *spare]


def armor(sheet: HeroSheet, places: list[str]) -> Block:
    lines = dict(zip(places, sheet.evaluation.details.armor, strict=False))

    def row(place: str) -> Row:
        line = lines.get(place)
        roll = cell(sheet.text(f"{place}.armor_roll", "Armor Roll"))
        path = f"{place}.encumbrance"
        burden = (
            sheet.total(line.encumbrance_key, path) if line else sheet.number(path, "Encumbrance")
        )
        return _gear(
            sheet,
            place,
            "Armor",
            cell(sheet.text(f"{place}.group", "Armor's group")),
            roll.but(lead="+1 on") if line and line.armorcraft else roll,
            figure(sheet.number(f"{place}.defense", "Armor's Defense", modifier)),
            figure(burden),
            tick(sheet.switch(f"{place}.worn", "Worn")),
        )

    columns = [
        Column("Armor", 1.2),
        Column("Group", 50 if sheet.small else 1),
        Column("Armor Roll", 46),
        narrow("Defense", 28),
        narrow("Encumb.", 28),
        narrow("Worn", 22 if sheet.small else 28),
    ]
    return Panel("Armor", Table(_with_keywords(sheet, columns), map(row, places)))


def items(sheet: HeroSheet) -> Block:
    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.name(place, "Item"), PLAYER_NAME),
                cell(sheet.text(f"{place}.keywords", "Keywords")),
                figure(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
                figure(
                    sheet.number(f"{place}.cost", "Cost", lambda coins: unless_zero(coins) or "–")
                ),
            ]
        )

    columns = [Column("Item"), Column("Keywords", 1.2), narrow("Count"), narrow("Cost")]
    wealth = [(w.label, sheet.choice("wealth", w, f"Wealth: {w.label}")) for w in Wealth]
    purse = Columns(
        choices("Wealth", [*wealth, ("Kit", sheet.switch("kit", "Took a kit"))]),
        tally("Coins left", sheet.balance("coins", "coins_earned")),
        widths=(1, 64),
    )
    aside = (
        "30 Coins; 60 if rich, and 6 if poor"
        if sheet.blank
        else sheet.budget("coins", "Coins spent")
    )
    return Panel(
        "Gear",
        purse.but(written=False),
        listing(sheet, "items", columns, row, least=4),
        aside=aside,
    )


def _gear(sheet: HeroSheet, place: str, kind: str, *cells: Block) -> Row:
    """Keywords have a column on a large page, and run under the row on a small one."""
    name, keywords = (
        cell(sheet.name(place, kind), PLAYER_NAME),
        sheet.text(f"{place}.keywords", "Keywords"),
    )
    if sheet.small:
        return Row([name, *cells], Words(keywords, PLAYER_ASIDE))
    return Row([name, cells[0], cell(keywords), *cells[1:]])


def _with_keywords(sheet: HeroSheet, columns: list[Column]) -> list[Column]:
    if sheet.small:
        return columns
    return [Column(columns[0].title, 116), Column("Group", 76), Column("Keywords"), *columns[2:]]
