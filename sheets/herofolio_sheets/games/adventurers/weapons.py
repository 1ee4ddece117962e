"""Weapons and armor."""

from functools import partial

from herofolio_rules.games.adventurers.book import ArmorGroup, Stat
from herofolio_rules.games.adventurers.creation.gear import ATTACK
from herofolio_rules.games.adventurers.details import ArmorLine, WeaponLine
from herofolio_rules.games.adventurers.model import FollowerAttack, Weapon
from herofolio_rules.games.adventurers.play.pools import ammo, uses_ammo
from herofolio_rules.text.wording import joined, numeral, signed
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.adventurers.skills import HeroSheet
from herofolio_sheets.games.lists import aside, entry, fact, is_worksheet, labelled
from herofolio_sheets.nodes.entries import Meter, Phrase, Span
from herofolio_sheets.nodes.figures import Number, Tick
from herofolio_sheets.nodes.groups import Node, Panel, Points, Share, Stack
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice
from herofolio_sheets.sheet import dash_for_zero, modifier

_SHORT = {Stat.STRENGTH: "Str.", Stat.AGILITY: "Agil.", Stat.MIND: "Mind"}
# More shots than this are counted in figures, and not crossed off.
_MOST_CELLS = 40
_NEW_ARMOR = {"worn": False}


def fighting_panels(sheet: HeroSheet) -> list[Node]:
    weapons = {f"weapons.{index}": line for index, line in enumerate(sheet.details.weapons)}
    armor = {f"armor.{index}": line for index, line in enumerate(sheet.details.armor)}
    if is_worksheet(sheet):
        attack = f"Attack is {sheet.caption_of(ATTACK)}. Range is in yards"
        return [
            Panel("Weapons", [_weapon_table(sheet, weapons)], attack),
            Panel("Armor", [_armor_table(sheet, armor)], "Once hit, make its Armor Roll on a d6"),
        ]
    rows = [_armor_entry(sheet, place, line) for place, line in armor.items()]
    spare = Spare(Row([Cell(""), Tick(Slot())]))
    worn = Table([Column("Armor"), narrow("Worn", 28)], rows, spare, grow=0.1)
    both = [_weapon_entries(sheet, weapons), worn]
    return [Panel("Weapons and armor", both, "Attack on 2d6; make an Armor Roll on a d6", gap=2)]


def _weapon_entries(sheet: HeroSheet, lines: dict[str, WeaponLine]) -> Table:
    columns = [Column("Weapon"), narrow("Attack", 28)]
    rows = [
        [_weapon_entry(sheet, place, line), _attack(sheet, line)] for place, line in lines.items()
    ]
    spare: list[Node | None] = [Cell(""), Number(Slot(), strong=True)]
    if any(map(uses_ammo, lines.values())):
        columns.insert(1, narrow("Shots fired", 68))
        spare.insert(1, None)
        for cells, line in zip(rows, lines.values(), strict=True):
            cells.insert(1, _shots(sheet, line))
    return Table(columns, [Row(cells) for cells in rows], Spare(Row(spare)), grow=0.3)


def _attack(sheet: HeroSheet, line: WeaponLine) -> Node:
    return Number(sheet.derived(line.attack_key, modifier), strong=True)


def how_used(weapon: Weapon | FollowerAttack) -> str:
    """Such as "uses Agility +1 · 30 yards"."""
    bonus = signed(weapon.modifier) if weapon.modifier else ""
    reach = f"{numeral(weapon.range)} yards" if weapon.range > 0 else "melee"
    return joined(" ", "uses", weapon.stat.label, bonus, "·", reach)


def _weapon_entry(sheet: HeroSheet, place: str, line: WeaponLine) -> Node:
    group = sheet.text(f"{place}.group", "Weapon's group")
    return entry(
        sheet.name(place, "Weapon"),
        fact(joined(" · ", how_used(line.weapon), _weaponcraft(line), _shots_left(sheet, line))),
        aside(group),
        aside(sheet.text(f"{place}.keywords", "Keywords"), ";" if group.shown else ""),
    )


def _weaponcraft(line: WeaponLine) -> str:
    if line.weaponcraft is None:
        return ""
    if line.weaponcraft.advanced:
        return "advantage in Attack and Defense"
    return "advantage in Attack or Defense"


def _shots(sheet: HeroSheet, line: WeaponLine) -> Node:
    if not uses_ammo(line):
        return Phrase([])
    if line.weapon.ammo > _MOST_CELLS:
        return Phrase([fact(f"{line.weapon.ammo} when full")])
    return Meter(line.weapon.ammo, _fired(sheet, line))


def _fired(sheet: HeroSheet, line: WeaponLine) -> int:
    if sheet.options.pencil or not uses_ammo(line):
        return 0
    return sheet.character.play.used(line.attack_key)


def _shots_left(sheet: HeroSheet, line: WeaponLine) -> str:
    if not _fired(sheet, line):
        return ""
    return f"{numeral(ammo(sheet.character, line))} of {numeral(line.weapon.ammo)} shots left"


def _weapon_table(sheet: HeroSheet, lines: dict[str, WeaponLine]) -> Table:
    wide = 22 if sheet.small else 28
    columns = [
        *_first_columns(sheet, "Weapon", Column("Group")),
        *(narrow(_SHORT[stat], wide - 8, f"Uses {stat.label}") for stat in Stat),
        *(narrow(title, wide) for title in ("Bonus", "Range", "Ammo", "Attack")),
    ]
    rows = [_weapon_row(sheet, place, line) for place, line in lines.items()]
    spare = spare_rows("weapons", partial(_weapon_row, sheet))
    return Table(columns, rows, spare, least=2, grow=0.4)


def _weapon_row(sheet: HeroSheet, place: str, line: WeaponLine | None = None) -> Row:
    attack = Number(sheet.derived_in_new_row(place, "Attack", ATTACK), strong=True)
    is_melee = line is not None and line.weapon.range <= 0
    cells = [
        *(Tick(sheet.choice(f"{place}.stat", stat, f"Uses {stat.label}")) for stat in Stat),
        Number(sheet.number(f"{place}.modifier", "Weapon's modifier", modifier)),
        Number(sheet.number(f"{place}.range", "Range", dash_for_zero)),
        Number(Slot(NOT_APPLICABLE) if is_melee else sheet.number(f"{place}.ammo", "Ammo")),
        _attack(sheet, line) if line else attack,
    ]
    remark = _shots_left(sheet, line) if line else ""
    return _gear_row(sheet, place, "Weapon", cells, remark)


def _armor_table(sheet: HeroSheet, lines: dict[str, ArmorLine]) -> Table:
    columns = [
        *_first_columns(sheet, "Armor", Column("Group", Points(50))),
        Column("Armor Roll", Points(46)),
        narrow("Defense", 28),
        narrow("Encumb.", 28, "Encumbrance"),
        narrow("Worn", 22 if sheet.small else 28),
    ]
    rows = [_armor_row(sheet, place, line) for place, line in lines.items()]
    spare = spare_rows("armor", partial(_armor_row, sheet), _NEW_ARMOR)
    return Table(columns, rows, spare, least=2, grow=0.1)


def _armor_entry(sheet: HeroSheet, place: str, line: ArmorLine) -> Row:
    armor, roll = line.armor, sheet.text(f"{place}.armor_roll", "Armor Roll")
    burden = sheet.evaluation[line.encumbrance_key]
    facts = joined(
        " · ",
        armor.group.label if armor.group is ArmorGroup.UNARMORED else f"{armor.group.label} armor",
        f"Defense {signed(armor.defense)}" if armor.defense else "",
        f"Encumbrance {numeral(burden)}" if burden else "",
    )
    # Our own armor's "5/6" is a code for its effect, which is printed in its place.
    protects: list[Span] = [] if line.effect else labelled("Armor Roll", roll)
    words = entry(
        sheet.name(place, "Armor"),
        *protects,
        Span(_effect(line), Voice.PLAYER if line.effect else Voice.PROSE),
        fact(facts),
        aside(sheet.text(f"{place}.keywords", "Keywords")),
    )
    return Row([words, Tick(sheet.switch(f"{place}.worn", "Worn"))])


def _effect(line: ArmorLine) -> str:
    """What an Armor Roll does, as far as we know it."""
    if line.effect:
        return f"{line.effect.words}."
    if line.armorcraft is None:
        return ""
    if line.armorcraft.advanced:
        return "Armorcraft adds 1 to the roll, and a success stops 1 more."
    return "Armorcraft adds 1 to the roll."


def _armor_row(sheet: HeroSheet, place: str, line: ArmorLine | None = None) -> Row:
    path = f"{place}.encumbrance"
    burden = sheet.total(line.encumbrance_key, path) if line else sheet.number(path, "Encumbrance")
    cells = [
        Cell(sheet.text(f"{place}.armor_roll", "Armor Roll")),
        Number(sheet.number(f"{place}.defense", "Armor's Defense", modifier)),
        Number(burden),
        Tick(sheet.switch(f"{place}.worn", "Worn")),
    ]
    return _gear_row(sheet, place, "Armor", cells, _effect(line) if line else "")


def _first_columns(sheet: HeroSheet, kind: str, group_if_small: Column) -> list[Column]:
    """Keywords have a column on a large page, and run under the row on a small one."""
    if sheet.small:
        return [Column(kind, Share(1.2)), group_if_small]
    return [Column(kind, Points(116)), Column("Group", Points(76)), Column("Keywords")]


def _gear_row(sheet: HeroSheet, place: str, kind: str, cells: list[Node], remark: str) -> Row:
    name = Cell(sheet.name(place, kind), Voice.PLAYER_NAME)
    group = Cell(sheet.text(f"{place}.group", f"{kind}'s group"))
    keywords = sheet.text(f"{place}.keywords", "Keywords")
    ours = Text(remark, Voice.CAPTION) if remark else None
    if sheet.small:
        theirs = Text(keywords, Voice.PLAYER_ASIDE) if keywords.shown else None
        return Row([name, group, *cells], Stack([theirs, ours], gap=0))
    return Row([name, group, Cell(keywords), *cells], ours)
