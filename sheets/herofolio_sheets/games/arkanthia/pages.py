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
from herofolio_sheets.games.arkanthia.abilities import ROLL, ArkanthiaSheet, talents
from herofolio_sheets.games.arkanthia.belongings import (
    equipment_panel,
    grants_panel,
    traits_panel,
    weapons_and_spells,
)
from herofolio_sheets.games.arkanthia.guide import FIGHT, HARM, TESTS
from herofolio_sheets.games.arkanthia.pools import pools, thresholds_panel
from herofolio_sheets.games.lists import is_cramped, is_worksheet, numbers_will_change
from herofolio_sheets.nodes.figures import Figure, Tally
from herofolio_sheets.nodes.groups import (
    Children,
    Columns,
    Facts,
    Node,
    Points,
    Share,
    Stack,
    shares,
)
from herofolio_sheets.nodes.words import Chart, Passage, Reminder

# What a filled sheet says under each derived number.
_USES = {"dodge": "d20", "initiative": "Lower acts more often", "range": "Metres a round"}


def pages(sheet: ArkanthiaSheet) -> list[Stack]:
    """Describe the sheet: what is used in play, and the rest."""
    level = Tally("Level", sheet.number("level", "Level", changes=True, may_be_empty=False))
    top = masthead(sheet, Facts([player(sheet), level], (Share(), Points(48))))
    numbers = [top, pools(sheet), _attributes(sheet), talents(sheet)]
    arms, equipment, traits = weapons_and_spells(sheet), equipment_panel(sheet), traits_panel(sheet)
    tests, harm = _reminders(sheet)
    first: Children
    second: Children
    if sheet.blank or (sheet.small and sheet.options.fillable):
        first, second = [tests], [thresholds_panel(sheet), arms, equipment, traits]
    elif sheet.options.fillable:
        first, second = [arms, equipment, tests], [traits]
    elif sheet.small:
        first, second = [arms, tests], [thresholds_panel(sheet), equipment, traits]
    else:
        first, second = [arms, equipment, traits, tests], []
    last = [grants_panel(sheet), *closing(sheet, _points(sheet))]
    gap = 4 if sheet.small else 7
    return [Stack([*numbers, *first, harm], gap=gap), Stack([*second, *last], gap=gap)]


def _reminders(sheet: ArkanthiaSheet) -> tuple[Node, Node]:
    """Under a small worksheet's long lists of abilities, there is room only for how to roll."""
    if sheet.small and is_worksheet(sheet):
        rolling, unlearned = TESTS
        more = Reminder("Talents, fights and rest", (unlearned, FIGHT, *HARM))
        return Reminder("Tests", [rolling], essential=True), more
    return Reminder("Tests", (*TESTS, FIGHT), essential=True), Reminder("Harm and rest", HARM)


def _attributes(sheet: ArkanthiaSheet) -> Node:
    scores = {key: sheet.total(key, f"attributes.{key}") for key in ATTRIBUTES}
    if sheet.small and is_cramped(sheet):
        # One row holds all eight if they have no small print, which the rule for tests repeats.
        slots = scores | {key: sheet.derived(key) for key in _USES}
        return Columns([Figure(key.title(), slot, height=42) for key, slot in slots.items()], gap=2)
    hint = sheet.on_blank(f"{LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}", "d10")
    attributes = [Figure(key.title(), slot, hint, 56) for key, slot in scores.items()]
    derived = [
        Figure(key.title(), sheet.derived(key), sheet.hint(key, use, rounding=False), strong=True)
        for key, use in _USES.items()
    ]
    if sheet.small:
        return Stack([Columns(attributes, gap=4), Columns(derived, gap=4)], gap=4)
    return Columns([*attributes, *derived], shares(1, 1, 1, 1, 1, 0.9, 1.35, 1.1), gap=5)


def _points(sheet: ArkanthiaSheet) -> Reminder:
    prices = [
        ["Trained value", *(band for band, _ in PRICES)],
        ["Next point costs", *(str(points) for _, points in PRICES)],
    ]
    later = f"Each new level brings {LATER_LEVEL_AP}, which may be saved."
    if numbers_will_change(sheet):
        rules = [Passage(f"{FIRST_LEVEL_AP} to start.", later)]
    else:
        left = sheet.evaluation.budgets["ability_points"].left
        rules = [Passage(f"{numeral(left)} left to spend.", later), ROLL]
    return Reminder("Ability points", rules, Chart(prices, first=2.2))
