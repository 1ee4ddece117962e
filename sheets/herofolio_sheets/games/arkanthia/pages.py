"""First the pools, the rolls and what there is to use; then what the story has given."""

from herofolio_rules.games.arkanthia.book import (
    ATTRIBUTES,
    FIRST_LEVEL_AP,
    LATER_LEVEL_AP,
    LEAST_ATTRIBUTE,
    MOST_ATTRIBUTE,
    PRICES,
)
from herofolio_rules.text.wording import numeral
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet, talents
from herofolio_sheets.games.arkanthia.belongings import (
    equipment_panel,
    grants_panel,
    spells_panel,
    traits_panel,
)
from herofolio_sheets.games.arkanthia.guide import HARM, TESTS
from herofolio_sheets.games.arkanthia.pools import pools
from herofolio_sheets.lists import numbers_will_change
from herofolio_sheets.nodes.figures import Figure, Tally
from herofolio_sheets.nodes.groups import Columns, Facts, Node, Points, Share, Stack
from herofolio_sheets.nodes.words import Chart, Passage, Reminder

# What a filled sheet says under each derived number.
_USES = {"dodge": "d20", "initiative": "Lower acts\nmore often", "range": "Metres\na round"}


def pages(sheet: ArkanthiaSheet) -> list[Stack]:
    """Describe the sheet: what is used in play, and the rest."""
    level = Tally("Level", sheet.number("level", "Level", changes=True, may_be_empty=False))
    in_play = [
        masthead(sheet, Facts([player(sheet), level], (Share(), Points(48)))),
        pools(sheet),
        _attributes(sheet),
        talents(sheet),
        Reminder("Tests", TESTS, essential=True),
        spells_panel(sheet),
        equipment_panel(sheet),
        traits_panel(sheet),
        Reminder("Harm and rest", HARM),
    ]
    rest = [grants_panel(sheet), *closing(sheet, _points(sheet))]
    return [Stack(part, gap=5 if sheet.small else 8) for part in (in_play, rest)]


def _attributes(sheet: ArkanthiaSheet) -> Node:
    hint = sheet.on_blank(f"{LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}", "d10")
    scores = [
        Figure(key.title(), sheet.total(key, f"attributes.{key}"), hint) for key in ATTRIBUTES
    ]
    derived = [
        Figure(key.title(), sheet.derived(key), sheet.hint(key, use, rounding=False), strong=True)
        for key, use in _USES.items()
    ]
    if sheet.small and sheet.blank:
        return Stack([Columns(scores, gap=4), Columns(derived, gap=4)], gap=4)
    return Columns([*scores, *derived], gap=3 if sheet.small else 5)


def _points(sheet: ArkanthiaSheet) -> Reminder:
    prices = [
        ["Trained value", *(band for band, _ in PRICES)],
        ["Next point costs", *(str(points) for _, points in PRICES)],
    ]
    later = f"Each new level brings {LATER_LEVEL_AP}, which may be saved."
    if numbers_will_change(sheet):
        words = Passage(f"{FIRST_LEVEL_AP} to start.", later)
    else:
        left = sheet.evaluation.budgets["ability_points"].left
        words = Passage(f"{numeral(left)} left to spend.", later)
    return Reminder("Ability points", [words], Chart(prices, first=2.2))
