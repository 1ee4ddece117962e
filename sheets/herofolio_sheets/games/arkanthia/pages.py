"""Page one is the pools, attributes and abilities; what the story has given comes after."""

from functools import partial

from herofolio_rules.games.arkanthia.book import (
    ATTRIBUTES,
    FIRST_LEVEL_AP,
    LATER_LEVEL_AP,
    LEAST_ATTRIBUTE,
    MOST_ATTRIBUTE,
    PRICES,
    Talent,
)
from herofolio_rules.games.arkanthia.model import GrantKind
from herofolio_rules.text.wording import signed
from herofolio_sheets.common import closing, listing, masthead, player
from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet, talent_panel
from herofolio_sheets.games.arkanthia.guide import RULES
from herofolio_sheets.games.arkanthia.pools import pools
from herofolio_sheets.nodes.figures import Figure, Number, Tally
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
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Chart, Reminder, Voice

# What a filled sheet says under each derived number.
_USES = {"initiative": "Lower is quicker", "range": "Metres a round", "dodge": "d20"}


def pages(sheet: ArkanthiaSheet) -> list[Stack]:
    """Return the sheet's parts, each of which starts a page."""
    level = Tally("Level", sheet.number("level", "Level", changes=True, may_be_empty=False))
    top = [
        masthead(sheet, Facts([player(sheet), level], (Share(), Points(48)))),
        pools(sheet),
        _attributes(sheet),
    ]
    action, knowledge, social = (talent_panel(sheet, talent) for talent in Talent)
    owned = [_equipment(sheet), _traits(sheet), _grants(sheet)]
    tests, harm = Reminder("Tests", RULES[:3]), Reminder("Harm and rest", RULES[3:])
    parts: list[Children]
    if sheet.small:
        parts = [
            [*top, tests, harm],
            [Columns([action, knowledge]), Columns([social, Stack([_points(sheet)])])],
            [*owned, *closing(sheet)],
        ]
    else:
        parts = [
            [*top, Columns([action, knowledge, social], gap=10), tests],
            [*owned, _points(sheet), *closing(sheet, harm)],
        ]
    return [Stack(part, gap=8) for part in parts]


def in_brief(sheet: ArkanthiaSheet) -> str:
    """Sum the character up in one line: the level, and the six best rolls."""
    rolls = [
        (line.name, sheet.evaluation[line.key]) for line in sheet.details.abilities if line.key
    ]
    best = sorted(rolls, key=lambda roll: -roll[1])[:6]
    return f"Level {sheet.character.level} · {', '.join(f'{name} {n}' for name, n in best)}"


def _attributes(sheet: ArkanthiaSheet) -> Node:
    # A blank's formulas need more room than a filled sheet's few words.
    height = 58 if sheet.blank and sheet.small else 50
    derived_height = height + 6 if sheet.blank else height
    hint = sheet.on_blank(f"{LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}", "d10")
    scores = [
        Figure(key.title(), sheet.total(key, f"attributes.{key}"), hint, height)
        for key in ATTRIBUTES
    ]
    derived = [
        Figure(
            key.title(),
            sheet.derived(key),
            sheet.hint(key, use, rounding=False),
            derived_height,
            strong=True,
        )
        for key, use in _USES.items()
    ]
    if sheet.small:
        return Stack([Columns(scores, gap=4), Columns(derived, gap=5)])
    return Columns([*scores, *derived], shares(1, 1, 1, 1, 1, 1.12, 1.12, 1.12), gap=5)


def _points(sheet: ArkanthiaSheet) -> Node:
    prices = [
        ["Trained value", *(band for band, _ in PRICES)],
        ["Next point costs", *(str(points) for _, points in PRICES)],
    ]
    upright = list(zip(*prices, strict=True))
    chart = Chart(upright, pitch=14) if sheet.small else Chart(prices, first=2.2)
    granted = f"{FIRST_LEVEL_AP}, and {LATER_LEVEL_AP} a level after"
    aside = sheet.budget("ability_points", "spent") or granted
    return Panel("Ability points", [chart], aside)


def _equipment(sheet: ArkanthiaSheet) -> Node:
    columns = [
        Column("Name"),
        Column("Description", Share(1.5)),
        Column("Damage", Points(38)),
        narrow("Count"),
    ]
    table = listing(sheet, "equipment", columns, partial(_thing, sheet), least=5, grow=1.4)
    return Panel("Equipment", [table])


def _thing(sheet: ArkanthiaSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Equipment"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Equipment: description")),
            Cell(sheet.text(f"{place}.damage", "Damage")),
            Number(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
        ]
    )


def _traits(sheet: ArkanthiaSheet) -> Node:
    columns = [Column("Name"), Column("Description", Share(1.5)), Column("Kind", Points(68))]
    table = listing(sheet, "traits", columns, partial(_trait, sheet), least=3, grow=0.5)
    return Panel("Traits", [table], "Lasting boons, weaknesses and fears")


def _trait(sheet: ArkanthiaSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Trait"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Trait: description")),
            Cell(sheet.text(f"{place}.kind", "Boon, weakness or fear")),
        ]
    )


def _grants(sheet: ArkanthiaSheet) -> Node | None:
    rows = []
    for index, grant in enumerate(sheet.character.grants):
        what = sheet.quote(grant.ability) if grant.kind is GrantKind.ABILITY else grant.kind.label
        reason = sheet.text(f"grants.{index}.reason", "Why it was granted")
        rows.append(Row([Cell(f"{signed(grant.points)} {what}", Voice.PLAYER_NAME), Cell(reason)]))
    if not rows:
        return None
    return Panel("From the story", [Table([Column(), Column(width=Share(2))], rows)])
