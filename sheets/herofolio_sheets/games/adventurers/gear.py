"""Items and Coins."""

from functools import partial

from herofolio_rules.games.adventurers.book import Wealth
from herofolio_rules.games.adventurers.model import Item
from herofolio_rules.text.wording import joined
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.adventurers.skills import HeroSheet
from herofolio_sheets.games.lists import aside, entries, entry, fact, how_many, is_worksheet
from herofolio_sheets.nodes.entries import Span
from herofolio_sheets.nodes.figures import Choices, Number, Tally
from herofolio_sheets.nodes.groups import Columns, Incidental, Node, Panel, Points, Share
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Voice
from herofolio_sheets.sheet import dash_for_zero

_TO_START = (
    f"{Wealth.NORMAL.coins} Coins; {Wealth.RICH.coins} if rich, and {Wealth.POOR.coins} if poor"
)


def items_panel(sheet: HeroSheet) -> Node:
    coins = sheet.balance("coins", "coins_earned")
    items = {f"items.{index}": item for index, item in enumerate(sheet.character.items)}
    if not is_worksheet(sheet):
        purse = entry("Coins", Span(coins))
        owned = [purse, *(_item_entry(sheet, place, item) for place, item in items.items())]
        return Panel("Gear", [entries(owned, narrowest=160 if sheet.small else 250)], _means(sheet))
    columns = [Column("Item"), Column("Keywords", Share(1.2)), narrow("Count"), narrow("Cost")]
    wealth = [(w.label, sheet.choice("wealth", w, f"Wealth: {w.label}")) for w in Wealth]
    choices = Choices("Wealth", [*wealth, ("Kit", sheet.switch("kit", "Took a kit"))])
    top = Columns([choices, Tally("Coins left", coins)], (Share(), Points(64)))
    rows = [_item_row(sheet, place, item) for place, item in items.items()]
    table = Table(columns, rows, spare_rows("items", partial(_item_row, sheet)), least=4)
    return Panel("Gear", [Incidental(top), table], sheet.on_blank(_TO_START))


def _means(sheet: HeroSheet) -> str:
    hero = sheet.character
    wealth = "" if hero.wealth is Wealth.NORMAL else hero.wealth.label
    kit = "Began with a kit" if hero.kit else ""
    return joined(" · ", wealth, kit, sheet.budget("coins", "Coins spent"))


def _item_entry(sheet: HeroSheet, place: str, item: Item) -> Node:
    # Our own potion says so in its keywords.
    potion = f"Restores {item.restores} Endurance" if item.restores and not item.starter else ""
    return entry(
        sheet.name(place, "Item"),
        how_many(sheet, item.left),
        aside(sheet.text(f"{place}.keywords", "Keywords")),
        fact(potion),
    )


def _item_row(sheet: HeroSheet, place: str, item: Item | None = None) -> Row:
    path = f"{place}.quantity"
    if item:
        count = sheet.part(item.left, -item.used, path, "Quantity")
    else:
        count = sheet.number(path, "Quantity")
    return Row(
        [
            Cell(sheet.name(place, "Item"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.keywords", "Keywords")),
            Number(count),
            Number(sheet.number(f"{place}.cost", "Cost", dash_for_zero)),
        ]
    )
