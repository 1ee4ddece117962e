"""First what a roll or a fight needs; then gear, a race of one's own and the ledger of Exp."""

from herofolio_rules.games.adventurers.book import (
    LEAST_STAT,
    MEANINGS,
    MOST_DEFINITIONS,
    MOST_STAT,
    AdvancementKind,
    Race,
    Stat,
)
from herofolio_rules.games.adventurers.races import changed_numbers
from herofolio_rules.text.wording import joined, numeral
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.adventurers import rules
from herofolio_sheets.games.adventurers.followers import follower_panels, new_minion
from herofolio_sheets.games.adventurers.gear import items_panel
from herofolio_sheets.games.adventurers.guide import PRICES
from herofolio_sheets.games.adventurers.skills import (
    HeroSheet,
    relics_panel,
    skill_panels,
)
from herofolio_sheets.games.adventurers.weapons import fighting_panels
from herofolio_sheets.games.lists import entries, fact, in_parts, is_worksheet
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.figures import Choices, Figure, Number, Pool, Tally
from herofolio_sheets.nodes.groups import (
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
    "sleep": (numeral, "Healed in 8 hours"),
    "resist_powers": (modifier, "Added to 2d6"),
}
_QUESTION_WIDTH = 37


def pages(sheet: HeroSheet) -> list[Stack]:
    """Describe the sheet: what is used in play, and the rest."""
    top = [masthead(sheet, *_concept(sheet)), _stats(sheet), _derived(sheet)]
    own = [*fighting_panels(sheet), *skill_panels(sheet), relics_panel(sheet)]
    followers, gear = follower_panels(sheet), items_panel(sheet)
    dice = [
        Reminder("Rolling", rules.rolling(sheet), essential=True),
        Reminder("Fighting", [*rules.fighting(sheet), *rules.casting(sheet)]),
    ]
    later = [_own_race(sheet), _advancement(sheet)]
    if sheet.blank:
        first, second = [*own, *dice], [gear, new_minion(sheet), *later]
    elif not (sheet.small or sheet.options.fillable):
        first, second = [*own, *followers, gear, *dice], later
    elif len(sheet.details.powers) > 1 or (sheet.small and sheet.options.fillable):
        # Page one has no room left for a follower.
        first, second = [*own, *dice], [*followers, gear, *later]
    else:
        first, second = [*own, *followers, *dice], [gear, *later]
    gap = 3.5 if sheet.small else 7
    return [Stack([*top, *first], gap=gap), Stack([*second, *closing(sheet)], gap=gap)]


def _concept(sheet: HeroSheet) -> list[Node]:
    archetype = Answer(
        "Archetype", [sheet.text("concept.archetype", "Archetype")], width=_QUESTION_WIDTH
    )
    paths = _definition_paths(sheet)
    if is_worksheet(sheet):
        return [Facts([player(sheet), _race(sheet)]), archetype, *_definition_lines(sheet, paths)]
    definitions = joined(", ", *(sheet.text(path, "Definition").shown for path in paths))
    defined = Answer("Definitions", [Slot(definitions)], width=_QUESTION_WIDTH)
    widths = shares(1.3, 1)
    return [Facts([archetype, _race(sheet)], widths), Facts([defined, player(sheet)], widths)]


def _race(sheet: HeroSheet) -> Node:
    hero = sheet.character
    if hero.race is Race.CUSTOM and hero.custom_race:
        return Answer("Race", [sheet.name("custom_race", "Race")])
    if not is_worksheet(sheet):
        return Answer("Race", [sheet.text("race", "Race")])
    races = [each for each in Race if each is not Race.CUSTOM]
    return Choices("Race", [(r.label, sheet.choice("race", r, f"Race: {r.label}")) for r in races])


def _definition_paths(sheet: HeroSheet) -> list[str]:
    """Those of creation, and then those bought."""
    hero = sheet.character
    paths = [f"concept.definitions.{index}" for index in range(len(hero.concept.definitions))]
    for index, step in enumerate(hero.advancements):
        if step.kind is AdvancementKind.DEFINITION:
            paths.append(f"advancements.{index}.name")
    return paths


def _definition_lines(sheet: HeroSheet, held: list[str]) -> list[Node]:
    """Places for Definitions, three to a line."""
    paths = list(held)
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
    height = 62 if sheet.small else 68
    span = f"{numeral(LEAST_STAT)} to {MOST_STAT}"
    stats = []
    for stat in Stat:
        hint = sheet.on_blank(span, "" if sheet.small else MEANINGS[stat])
        score = sheet.total(stat, f"stats.{stat}")
        stats.append(Figure(stat.label, score, hint, height, strong=True))
    endurance = Pool(
        "Endurance",
        sheet.derived("endurance"),
        sheet.left("endurance", "play.damage", "Endurance now"),
        sheet.hint("endurance", "Knocked out at 0", limits=False),
        height,
        boxes=True,
    )
    heroism = Pool(
        "Heroism",
        sheet.derived("heroism"),
        sheet.left("heroism", "play.heroism_spent", "Heroism now"),
        sheet.hint("heroism", "Resets each adventure"),
        height,
        most_caption="start",
    )
    gap = 5 if sheet.small else 8
    if sheet.large:
        return Stack([Columns(stats, gap=gap), Columns([endurance, heroism], gap=gap)], gap=gap)
    return Columns([*stats, endurance, heroism], shares(3, 3, 3.1, 5.6, 5), gap=gap)


def _derived(sheet: HeroSheet) -> Node:
    figures = []
    for key, (show, use) in _DERIVED.items():
        if other := sheet.details.alternatives.get(key):
            use = f"{show(sheet.evaluation[other.key])} with {other.sphere.name}"
        label, hint = sheet.evaluation.values[key].label, sheet.hint(key, use, limits=False)
        figures.append(Figure(label, sheet.derived(key, show), hint, 46 if sheet.small else 50))
    encumbered = (_encumbrance(sheet), sheet.switch("encumbered", "Encumbered"))
    # A race of the group's own has a panel for its traits.
    traits = "" if sheet.character.race is Race.CUSTOM else " · ".join(sheet.details.race_traits)
    race = f"{sheet.character.race.label}:" if traits else ""
    under = [Choices("", [encumbered]), Cell(traits, Voice.SMALL_PRINT, race)]
    row = Columns(figures, gap=4 if sheet.small else 8)
    return Stack([row, Columns(under, (Points(150), Share()))], gap=0)


def _encumbrance(sheet: HeroSheet) -> str:
    if sheet.character.encumbered and not sheet.options.fillable:
        return "Encumbered: Move is already halved"
    return "Encumbered, which halves Move"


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
    purchases = sheet.details.development.purchases
    to_spend = Tally("Exp to spend", sheet.balance("exp", "exp_earned"))
    top = Columns([Text(PRICES, Voice.SMALL_PRINT), to_spend], (Share(), Points(74)))
    if is_worksheet(sheet):
        rows = [Row([Cell(each.label), Number(Slot(numeral(each.price)))]) for each in purchases]
        spare = Spare(Row([Cell(sheet.note("Bought with Exp")), Number(sheet.note("Exp paid"))]))
        columns = [Column("Bought"), narrow("Exp")]
        halves = [Table(columns, half, spare, least=2, grow=0.5) for half in in_parts(rows, 2)]
        bought: Node = Columns(halves, gap=12)
    else:
        phrases = [Phrase([Span(each.label), fact(f"{each.price} Exp")]) for each in purchases]
        bought = entries(phrases, narrowest=160, grow=0.5)
    has_exp = sheet.evaluation.budgets["exp"].left != 0 and not sheet.blank
    corner = sheet.budget("exp", "Exp spent")
    return Panel("Advancement", [top if has_exp else Incidental(top), bought], corner)
