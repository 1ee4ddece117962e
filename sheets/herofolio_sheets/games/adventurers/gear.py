"""Weapons, armor, items and Coins."""

from functools import partial

from herofolio_rules.games.adventurers.book import Stat, Wealth
from herofolio_rules.games.adventurers.creation.gear import ATTACK
from herofolio_rules.games.adventurers.details import ArmorLine, WeaponLine
from herofolio_sheets.common import listing, spare_rows
from herofolio_sheets.games.adventurers.skills import HeroSheet
from herofolio_sheets.nodes.figures import Choices, Number, Tally, Tick
from herofolio_sheets.nodes.groups import Columns, Incidental, Node, Panel, Points, Share
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice
from herofolio_sheets.sheet import dash_for_zero, modifier

_SHORT = {Stat.STRENGTH: "Str.", Stat.AGILITY: "Agil.", Stat.MIND: "Mind"}
_LEAST_ARMOR_ROWS = 2


def weapons_panel(sheet: HeroSheet) -> Node:
    wide = 22 if sheet.small else 28
    columns = [
        *_first_columns(sheet, "Weapon", Column("Group")),
        *(narrow(_SHORT[stat], wide - 8, f"Uses {stat.label}") for stat in Stat),
        *(narrow(title, wide) for title in ("Bonus", "Range", "Ammo", "Attack")),
    ]
    rows = [_weapon(sheet, f"weapons.{i}", line) for i, line in enumerate(sheet.details.weapons)]
    table = Table(columns, rows, spare_rows("weapons", partial(_weapon, sheet)), least=3, grow=0.4)
    return Panel("Weapons", [table], f"Attack is {sheet.caption_of(ATTACK)}. Range is in yards")


def _weapon(sheet: HeroSheet, place: str, line: WeaponLine | None = None) -> Row:
    if line:
        attack = sheet.derived(line.attack_key, modifier)
    else:
        attack = sheet.derived_in_new_row(place, "Attack", ATTACK)
    is_melee = line is not None and line.weapon.range <= 0
    ammo = Slot(NOT_APPLICABLE) if is_melee else sheet.number(f"{place}.ammo", "Ammo", changes=True)
    return _gear(
        sheet,
        place,
        "Weapon",
        Cell(sheet.text(f"{place}.group", "Weapon's group")),
        *(Tick(sheet.choice(f"{place}.stat", stat, f"Uses {stat.label}")) for stat in Stat),
        Number(sheet.number(f"{place}.modifier", "Weapon's modifier", modifier)),
        Number(sheet.number(f"{place}.range", "Range", dash_for_zero)),
        Number(ammo),
        Number(attack, strong=True),
    )


def armor_panel(sheet: HeroSheet) -> Node:
    columns = [
        *_first_columns(sheet, "Armor", Column("Group", Points(50))),
        Column("Armor Roll", Points(46)),
        narrow("Defense", 28),
        narrow("Encumb.", 28, "Encumbrance"),
        narrow("Worn", 22 if sheet.small else 28),
    ]
    rows = [_armor(sheet, f"armor.{i}", line) for i, line in enumerate(sheet.details.armor)]
    while len(rows) < _LEAST_ARMOR_ROWS:
        rows.append(_armor(sheet, sheet.new_row("armor", {"worn": False})))
    return Panel("Armor", [Table(columns, rows)])


def _armor(sheet: HeroSheet, place: str, line: ArmorLine | None = None) -> Row:
    path = f"{place}.encumbrance"
    burden = sheet.total(line.encumbrance_key, path) if line else sheet.number(path, "Encumbrance")
    crafted = "+1 on" if line and line.armorcraft else ""
    return _gear(
        sheet,
        place,
        "Armor",
        Cell(sheet.text(f"{place}.group", "Armor's group")),
        Cell(sheet.text(f"{place}.armor_roll", "Armor Roll"), lead=crafted),
        Number(sheet.number(f"{place}.defense", "Armor's Defense", modifier)),
        Number(burden),
        Tick(sheet.switch(f"{place}.worn", "Worn")),
    )


def _first_columns(sheet: HeroSheet, kind: str, group_if_small: Column) -> list[Column]:
    """Keywords have a column on a large page, and run under the row on a small one."""
    if sheet.small:
        return [Column(kind, Share(1.2)), group_if_small]
    return [Column(kind, Points(116)), Column("Group", Points(76)), Column("Keywords")]


def _gear(sheet: HeroSheet, place: str, kind: str, group: Node, *cells: Node) -> Row:
    name = Cell(sheet.name(place, kind), Voice.PLAYER_NAME)
    keywords = sheet.text(f"{place}.keywords", "Keywords")
    if sheet.small:
        return Row([name, group, *cells], Text(keywords, Voice.PLAYER_ASIDE))
    return Row([name, group, Cell(keywords), *cells])


def items_panel(sheet: HeroSheet) -> Node:
    columns = [Column("Item"), Column("Keywords", Share(1.2)), narrow("Count"), narrow("Cost")]
    wealth = [(w.label, sheet.choice("wealth", w, f"Wealth: {w.label}")) for w in Wealth]
    kit = ("Kit", sheet.switch("kit", "Took a kit"))
    coins = Tally("Coins left", sheet.balance("coins", "coins_earned"))
    purse = Columns([Choices("Wealth", [*wealth, kit]), coins], (Share(), Points(64)))
    to_start = (
        f"{Wealth.NORMAL.coins} Coins; {Wealth.RICH.coins} if rich, and {Wealth.POOR.coins} if poor"
    )
    aside = sheet.on_blank(to_start, sheet.budget("coins", "Coins spent"))
    table = listing(sheet, "items", columns, partial(_item, sheet), least=4)
    return Panel("Gear", [Incidental(purse), table], aside)


def _item(sheet: HeroSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Item"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.keywords", "Keywords")),
            Number(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
            Number(sheet.number(f"{place}.cost", "Cost", dash_for_zero)),
        ]
    )
