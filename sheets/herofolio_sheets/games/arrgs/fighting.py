"""Attacks and armour."""

from functools import partial

from herofolio_rules.games.arrgs.details import AttackRow
from herofolio_rules.games.arrgs.model import Action, Armour
from herofolio_rules.text.wording import numeral, signed
from herofolio_sheets.common import listing
from herofolio_sheets.games.arrgs.skills import ArrgsSheet
from herofolio_sheets.games.lists import aside, entry, fact, labelled
from herofolio_sheets.nodes.entries import Span
from herofolio_sheets.nodes.figures import Choices, Number, Tally, Tick
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Points, Share
from herofolio_sheets.nodes.tables import Column, Row, narrow
from herofolio_sheets.nodes.words import Answer, Cell, Voice
from herofolio_sheets.sheet import dash_for_zero, modifier, unless_zero

_ATTACK_TEXTS = {
    "damage": Column("Damage"),
    "damage_type": Column("Type", Share(1.3)),
    "range_increment": Column("Range"),
    "crit_range": Column("Crit on", Share(0.9)),
    "crit_damage": Column("Crit", Share(0.7)),
}
_ARMOUR_NUMBERS = {
    "item_bonus": "Bonus",
    "damage_resistance": "Resists",
    "check_penalty": "Penalty",
}
ATTACKS_CORNER = "Threat adds to your Threat Range"
COST_COLUMNS = (
    narrow("AP", 16, "Action Points"),
    narrow("Vitality", 24, "Vitality cost"),
    narrow("Swift", 18, "Swift or Immediate"),
)


def cost_fact(action: Action) -> Span:
    return fact(f"costs {action.costs_in_words}" if action.costs_in_words else "")


def cost_cells(sheet: ArrgsSheet, place: str) -> list[Number | Tick]:
    """What an attack or a spell costs, under `COST_COLUMNS`."""
    return [
        Number(sheet.number(f"{place}.action_points", "Action Point cost", dash_for_zero)),
        Number(sheet.number(f"{place}.vitality_cost", "Vitality cost", dash_for_zero)),
        Tick(sheet.switch(f"{place}.swift", "Swift or Immediate")),
    ]


def fighting_entries(sheet: ArrgsSheet) -> list[Node]:
    attacks = [_attack(sheet, f"attacks.{i}", row) for i, row in enumerate(sheet.details.attacks)]
    armour = [_armour(sheet, f"armour.{i}", each) for i, each in enumerate(sheet.character.armour)]
    return [*attacks, *armour]


def _attack(sheet: ArrgsSheet, place: str, row: AttackRow) -> Node:
    texts = {key: sheet.text(f"{place}.{key}", key) for key in (*_ATTACK_TEXTS, "properties")}
    threat = numeral(sheet.evaluation[row.threat_key]) if row.attack.threat_modifier else ""
    return entry(
        sheet.name(place, "Attack"),
        Span(texts["damage"]),
        Span(texts["damage_type"]),
        *labelled("range", texts["range_increment"]),
        *labelled("crit on", texts["crit_range"]),
        *labelled("for" if texts["crit_range"].shown else "crit", texts["crit_damage"]),
        *labelled("Threat Range", threat),
        cost_fact(row.attack),
        aside(texts["properties"]),
    )


def _armour(sheet: ArrgsSheet, place: str, armour: Armour) -> Node:
    return entry(
        sheet.name(place, "Armour"),
        fact("not worn" if armour.stowed else ""),
        *labelled("armour bonus", signed(armour.item_bonus) if armour.item_bonus else ""),
        *labelled("resists", unless_zero(armour.damage_resistance)),
        *labelled("check penalty", unless_zero(armour.check_penalty)),
        aside(sheet.text(f"{place}.properties", "Properties")),
    )


def attack_table(sheet: ArrgsSheet) -> Node:
    columns = [Column("Attack", Share(2)), *_ATTACK_TEXTS.values(), narrow("Threat", 22)]
    if not sheet.small:
        columns += [*COST_COLUMNS, Column("Properties", Share(2.6))]
    table = listing(sheet, "attacks", columns, partial(_attack_row, sheet), grow=0.5)
    return Panel("Attacks", [table], ATTACKS_CORNER)


def _attack_row(sheet: ArrgsSheet, place: str) -> Row:
    cells: list[Node] = [Cell(sheet.name(place, "Attack"), Voice.PLAYER_NAME)]
    for key, column in _ATTACK_TEXTS.items():
        cells.append(Cell(sheet.text(f"{place}.{key}", f"Attack: {column.title}")))
    cells.append(Number(sheet.number(f"{place}.threat_modifier", "Threat modifier", modifier)))
    properties = sheet.text(f"{place}.properties", "Properties")
    if not sheet.small:
        return Row([*cells, *cost_cells(sheet, place), Cell(properties)])
    points, vitality, swift = (cell.slot for cell in cost_cells(sheet, place))
    below = Columns(
        [
            Answer("Properties", [properties]),
            Tally("AP", points),
            Tally("Vitality", vitality),
            Choices("", [("Swift", swift)]),
        ],
        (Share(), Points(38), Points(54), Points(32)),
        gap=4,
    )
    return Row(cells, below)


def armour_table(sheet: ArrgsSheet) -> Node:
    columns = [
        Column("Armour"),
        Column("Properties", Share(1.4)),
        *(narrow(label, 23) for label in _ARMOUR_NUMBERS.values()),
        narrow("Stowed", 24, "Carried, not worn"),
    ]
    least = 1 if sheet.small else 2
    table = listing(sheet, "armour", columns, partial(_armour_row, sheet), least=least, grow=0.2)
    return Panel("Armour", [table], "Take what it resists off damage")


def _armour_row(sheet: ArrgsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Armour"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.properties", "Properties")),
            *(
                Number(sheet.number(f"{place}.{key}", f"Armour: {label}"))
                for key, label in _ARMOUR_NUMBERS.items()
            ),
            Tick(sheet.switch(f"{place}.stowed", "Carried, not worn")),
        ]
    )
