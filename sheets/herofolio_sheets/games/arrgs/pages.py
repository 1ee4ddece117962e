"""Page one is Vitality, abilities, Skills and attacks; Options, spells and history come after."""

from functools import partial

from herofolio_rules.games.arrgs.book import OTHER_OPTIONS, PRIMARY_OPTIONS, Ability, Size
from herofolio_rules.text.wording import joined
from herofolio_sheets.common import closing, described, listing, masthead, player
from herofolio_sheets.games.arrgs.gear import (
    armour_panel,
    attacks_panel,
    equipment_panel,
    spells_panel,
)
from herofolio_sheets.games.arrgs.gem import AbilityGem
from herofolio_sheets.games.arrgs.guide import RULES
from herofolio_sheets.games.arrgs.skills import ArrgsSheet, roles_panel, skills_panel
from herofolio_sheets.nodes.figures import Choices, Figure, Number, Pool, Tally
from herofolio_sheets.nodes.groups import (
    Children,
    Columns,
    Facts,
    Node,
    Panel,
    Points,
    Share,
    Stack,
    shares,
)
from herofolio_sheets.nodes.tables import Column, Row, narrow
from herofolio_sheets.nodes.words import Answer, Cell, Reminder, Subheading, Text, Voice
from herofolio_sheets.sheet import dash_for_zero, modifier

_SIZES = (Size.SMALL, Size.MEDIUM, Size.LARGE)
# A race's lists: each one's key, its heading, and what one entry is called.
_OF_A_RACE = (
    ("movement", "Movement", "Movement"),
    ("vision", "Vision", "Vision"),
    ("traits", "Traits", "Trait"),
)
_POINTS = {"action_points": "Action Points", "additional_action_points": "Additional Points"}


def pages(sheet: ArrgsSheet) -> list[Stack]:
    """Return the sheet's parts, each of which starts a page."""
    facts = Facts([player(sheet), Answer("Race", [sheet.name("race", "Race")])])
    abilities = Columns([_ability(sheet, ability) for ability in Ability], gap=4)
    top = [masthead(sheet, facts), _in_play(sheet), abilities]
    race, lifepath = _race(sheet), Panel("Lifepath", [described(sheet, "lifepath", "Event")])
    growing = Reminder("Growing", RULES[1:3])
    parts: list[Children]
    if sheet.small:
        parts = [
            [*top, attacks_panel(sheet), armour_panel(sheet)],
            [skills_panel(sheet), roles_panel(sheet), growing],
            [_options(sheet), spells_panel(sheet), equipment_panel(sheet)],
            [race, lifepath, *closing(sheet)],
        ]
    else:
        side = Stack([roles_panel(sheet), armour_panel(sheet), growing])
        story = Columns([race, Stack([equipment_panel(sheet), lifepath])])
        parts = [
            [*top, Columns([skills_panel(sheet), side], shares(2, 1)), attacks_panel(sheet)],
            [_options(sheet), spells_panel(sheet), story, *closing(sheet)],
        ]
    return [Stack(part, gap=6) for part in parts]


def in_brief(sheet: ArrgsSheet) -> str:
    """Sum the character up in one line: race, levels, and the five best Skills."""
    details = sheet.details
    levels = ", ".join(f"{row.title} {row.level}" for row in details.roles.values() if row.level)
    best = sorted((row for row in details.skills.values() if row.rank), key=lambda row: -row.rank)
    ranks = ", ".join(f"{row.skill} {row.rank}" for row in best[:5])
    return joined(" · ", sheet.character.race.name, levels, ranks)


def _in_play(sheet: ArrgsSheet) -> Node:
    height = 62
    vitality = Pool(
        "Vitality",
        sheet.derived("vitality"),
        sheet.left("vitality", "play.vitality_spent", "Current Vitality"),
        sheet.hint("vitality", "Pays for actions, takes damage"),
        height,
    )
    pools = [vitality]
    for key, label in _POINTS.items():
        left = sheet.left(key, f"play.{key}_spent", f"{label} left")
        pools.append(Pool(label, sheet.derived(key), left, sheet.hint(key), height))
    low = 44 if sheet.small else height
    size = sheet.total("size_modifier", "race.size_modifier", may_be_empty=True)
    figures = [
        Figure("Initiative", sheet.derived("initiative"), sheet.hint("initiative"), low),
        Figure("Threat Range", sheet.derived("threat_range"), sheet.hint("threat_range"), low),
        Figure("Size Modifier", size, sheet.on_blank("Your race's"), low),
    ]
    if sheet.small:
        return Stack([Columns(pools, shares(1.25, 1, 1), gap=5), Columns(figures, gap=5)], gap=5)
    return Columns([*pools, *figures], shares(2.2, 1.7, 1.7, 1, 1, 1), gap=6)


def _ability(sheet: ArrgsSheet, ability: Ability) -> Node:
    score = Figure(ability.label, sheet.total(ability, f"abilities.{ability}"))
    check = Figure(f"{ability.label} checks", sheet.derived(f"check:{ability}", modifier))
    return AbilityGem([score, check], height=57 if sheet.small else 45)


def _options(sheet: ArrgsSheet) -> Node:
    columns = [
        Column("Option"),
        Column("What it does", Share(2.2)),
        Column("From", Points(36)),
        narrow("Vitality", 24),
    ]
    aside = f"{PRIMARY_OPTIONS} for each Primary level, and {OTHER_OPTIONS} for any other"
    table = listing(sheet, "options", columns, partial(_option, sheet), least=3)
    return Panel("Options", [table], aside)


def _option(sheet: ArrgsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Option"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Option: description")),
            Cell(sheet.text(f"{place}.source", "From Lifepath, level or other")),
            Number(sheet.number(f"{place}.vitality", "Vitality added", dash_for_zero)),
        ]
    )


def _race(sheet: ArrgsSheet) -> Node:
    sizes = [
        (size.label, sheet.choice("race.size", size, f"Size: {size.label}")) for size in _SIZES
    ]
    vitality = Tally("Vitality", sheet.number("race.vitality", "The race's Vitality"))
    parts: list[Node] = [Columns([Choices("Size", sizes), vitality], (Share(), Points(56)))]
    about = sheet.text("race.description", "Race: description")
    if about.shown:
        parts.append(Text(about, Voice.PLAYER_ASIDE))
    for key, heading, kind in _OF_A_RACE:
        table = described(sheet, f"race.{key}", kind, least=1, grow=0.3)
        parts.append(Stack([Subheading(heading), table], gap=0, keep=60))
    return Panel("Race", parts)
