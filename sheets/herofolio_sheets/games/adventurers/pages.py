"""Page one is what a roll or a fight needs; gear, followers and the ledger of Exp come after."""

from herofolio_rules.games.adventurers.book import (
    LEAST_STAT,
    MOST_DEFINITIONS,
    MOST_STAT,
    AdvancementKind,
    Race,
    Stat,
)
from herofolio_rules.games.adventurers.races import changed_numbers
from herofolio_rules.text.wording import joined, numeral
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.adventurers.gear import armor_panel, items_panel, weapons_panel
from herofolio_sheets.games.adventurers.guide import FIGHTING, PRICES, ROLLING
from herofolio_sheets.games.adventurers.skills import (
    HeroSheet,
    minion_panels,
    powers_panel,
    skills_panel,
)
from herofolio_sheets.nodes.figures import Choices, Figure, Number, Pool, Tally
from herofolio_sheets.nodes.groups import (
    Children,
    Columns,
    Facts,
    Incidental,
    Node,
    Panel,
    Points,
    Share,
    Stack,
    shares,
)
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, narrow
from herofolio_sheets.nodes.words import Answer, Cell, Reminder, Text, Voice
from herofolio_sheets.sheet import Show, modifier

# The derived numbers: how each is printed, and what a filled sheet says under it.
_DERIVED: dict[str, tuple[Show, str]] = {
    "defense": (modifier, "Added to 2d6"),
    "initiative": (numeral, "Highest first"),
    "move": (numeral, "Yards a turn"),
    "sleep": (numeral, "Healed a night"),
    "resist_powers": (modifier, "Added to 2d6"),
}
_QUESTION_WIDTH = 37


def pages(sheet: HeroSheet) -> list[Stack]:
    """Describe the sheet's two pages."""
    top = [masthead(sheet, *_concept(sheet)), _stats(sheet), _derived(sheet)]
    fight = [weapons_panel(sheet), armor_panel(sheet)]
    known = [skills_panel(sheet), powers_panel(sheet)]
    owned = [items_panel(sheet), *minion_panels(sheet), _own_race(sheet), _advancement(sheet)]
    rolling = Reminder("Rolling", ROLLING)
    parts: list[Children]
    if sheet.small:
        parts = [[*top, *fight], [*known, *owned, *closing(sheet, rolling)]]
    else:
        last = closing(sheet, Reminder("Fighting", FIGHTING))
        parts = [[*top, *fight, *known, rolling], [*owned, *last]]
    return [Stack(part, gap=7 if sheet.small else 8) for part in parts]


def in_brief(sheet: HeroSheet) -> str:
    """Sum the hero up in a line: the Concept and the Skills."""
    details = sheet.details
    concept = " ".join([", ".join(details.definitions), sheet.character.concept.archetype]).strip()
    return joined(" · ", concept, ", ".join(skill.title for skill in details.development.skills))


def _concept(sheet: HeroSheet) -> list[Node]:
    race: Node
    if sheet.character.race is Race.CUSTOM and sheet.character.custom_race:
        race = Answer("Race", [sheet.name("custom_race", "Race")])
    else:
        races = [each for each in Race if each is not Race.CUSTOM]
        race = Choices(
            "Race", [(r.label, sheet.choice("race", r, f"Race: {r.label}")) for r in races]
        )
    archetype = sheet.text("concept.archetype", "Archetype")
    return [
        Facts([player(sheet), race]),
        Answer("Archetype", [archetype], width=_QUESTION_WIDTH),
        *_definitions(sheet),
    ]


def _definitions(sheet: HeroSheet) -> list[Node]:
    """Those of creation and then those bought, three to a line."""
    character = sheet.character
    paths = [f"concept.definitions.{index}" for index in range(len(character.concept.definitions))]
    for index, step in enumerate(character.advancements):
        if step.kind is AdvancementKind.DEFINITION:
            paths.append(f"advancements.{index}.name")
    while not paths or len(paths) % MOST_DEFINITIONS:
        paths.append(sheet.new_row("concept.definitions", ""))
    slots = [sheet.text(path, "Definition") for path in paths]
    return [
        Answer(
            "" if start else "Definitions",
            slots[start : start + MOST_DEFINITIONS],
            width=_QUESTION_WIDTH,
        )
        for start in range(0, len(slots), MOST_DEFINITIONS)
    ]


def _stats(sheet: HeroSheet) -> Node:
    pool_height, stat_height = (62, 54) if sheet.small else (76, 76)
    span = sheet.on_blank(f"{numeral(LEAST_STAT)} to {MOST_STAT}")
    stats = [
        Figure(stat.label, sheet.total(stat, f"stats.{stat}"), span, stat_height, strong=True)
        for stat in Stat
    ]
    endurance = Pool(
        "Endurance",
        sheet.derived("endurance"),
        sheet.left("endurance", "play.damage", "Endurance now"),
        sheet.hint("endurance", "Knocked out at 0", limits=False),
        pool_height,
    )
    heroism = Pool(
        "Heroism",
        sheet.derived("heroism"),
        sheet.left("heroism", "play.heroism_spent", "Heroism now"),
        sheet.hint("heroism", "Spend 1 for +1, or a reroll"),
        pool_height,
        most_caption="start",
    )
    if sheet.small:
        return Stack([Columns(stats), Columns([endurance, heroism])])
    return Columns([*stats, endurance, heroism], shares(3, 3, 3, 5.2, 5.2), gap=8)


def _derived(sheet: HeroSheet) -> Node:
    figures = []
    for key, (show, use) in _DERIVED.items():
        if other := sheet.details.alternatives.get(key):
            use = f"{numeral(sheet.evaluation[other.key])} with {other.sphere.name}"
        label, hint = sheet.evaluation.values[key].label, sheet.hint(key, use, limits=False)
        figures.append(Figure(label, sheet.derived(key, show), hint, 46 if sheet.small else 50))
    encumbered = ("Encumbered, which halves Move", sheet.switch("encumbered", "Encumbered"))
    # A race of the group's own has a panel for its traits.
    traits = "" if sheet.character.race is Race.CUSTOM else " · ".join(sheet.details.race_traits)
    under = [Choices("", [encumbered]), Cell(traits, Voice.SMALL_PRINT)]
    row = Columns(figures, gap=4 if sheet.small else 8)
    return Stack([row, Columns(under, (Points(135), Share()))], gap=0)


def _own_race(sheet: HeroSheet) -> Node | None:
    race = sheet.character.custom_race
    if sheet.character.race is not Race.CUSTOM or not race:
        return None
    lines = []
    if changes := list(changed_numbers(race)):
        lines.append(Text(" · ".join(changes)))
    about = sheet.text("custom_race.description", "Race: description")
    if about.shown:
        lines.append(Text(about))
    return Panel("Race", lines) if lines else None


def _advancement(sheet: HeroSheet) -> Node:
    rows = [
        Row([Cell(purchase.label), Number(Slot(numeral(purchase.price)))])
        for purchase in sheet.details.development.purchases
    ]
    spare = Spare(Row([Cell(sheet.note("Bought with Exp")), Number(sheet.note("Exp paid"))]))
    half, columns = (len(rows) + 1) // 2, [Column("Bought"), narrow("Exp")]
    tables = [Table(columns, part, spare, least=2, grow=0.5) for part in (rows[:half], rows[half:])]
    to_spend = Tally("Exp to spend", sheet.balance("exp", "exp_earned"))
    top = Columns([Text(PRICES, Voice.SMALL_PRINT), to_spend], (Share(), Points(74)))
    parts = [Incidental(top), Columns(tables, gap=12)]
    return Panel("Advancement", parts, sheet.budget("exp", "Exp spent"))
