"""Page one is the pools, attributes and abilities; what the story has given comes after."""

from herofolio_rules.arkanthia.book import PRICES, Talent
from herofolio_rules.arkanthia.model import GrantKind
from herofolio_rules.wording import signed
from herofolio_sheets.arkanthia.abilities import ArkanthiaSheet, Talents, rounded
from herofolio_sheets.arkanthia.guide import RULES
from herofolio_sheets.arkanthia.pools import pools
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Stack
from herofolio_sheets.kit.masthead import facts, masthead, player
from herofolio_sheets.kit.panels import Panel, closing, listing, reminder
from herofolio_sheets.kit.styles import PLAYER_NAME
from herofolio_sheets.kit.tables import Column, Row, Table, chart, figure, narrow
from herofolio_sheets.kit.tiles import tally, tile
from herofolio_sheets.kit.words import cell


def pages(sheet: ArkanthiaSheet) -> list[Stack]:
    talents = Talents(sheet)
    level = tally("Level", sheet.number("level", "Level", changes=True))
    top = [
        masthead(sheet, facts(player(sheet), level, widths=(1, 48))),
        pools(sheet, talents.magic),
        _attributes(sheet),
    ]
    action, knowledge, social = map(talents.panel, Talent)
    owned = [_equipment(sheet), _traits(sheet), _grants(sheet)]
    tests, harm = reminder("Tests", RULES[:3]), reminder("Harm and rest", RULES[3:])
    parts: list[list[Block]]
    if sheet.small:
        parts = [
            [*top, tests, harm],
            [Columns(action, knowledge), Columns(social, Stack(_points(sheet)))],
            [*owned, *closing(sheet)],
        ]
    else:
        parts = [
            [*top, Columns(action, knowledge, social, gap=10), tests],
            [*owned, _points(sheet), *closing(sheet, harm)],
        ]
    return [Stack(*part, gap=8) for part in parts]


def in_brief(sheet: ArkanthiaSheet) -> str:
    lines = (line for line in sheet.evaluation.details.abilities if line.key)
    best = sorted(lines, key=lambda line: -sheet.evaluation[line.key])[:6]
    rolls = ", ".join(f"{line.name} {sheet.evaluation[line.key]}" for line in best)
    return f"Level {sheet.character.level} · {rolls}"


def _attributes(sheet: ArkanthiaSheet) -> Block:
    blank, source = sheet.blank, sheet.character.options.initiative_from
    height = 50 + 8 * (blank and sheet.small)
    scores = [
        tile(
            key.title(),
            sheet.total(key, f"attributes.{key}"),
            "1 to 10" if blank else "d10",
            height=height,
        )
        for key, _ in sheet.character.attributes
    ]
    figures = (
        (
            "initiative",
            f"10 + {{strength}} / 2 - {{{source}}} / 2",
            "10 + Strength ÷ 2\n− Constitution ÷ 2",
            "Lower is quicker",
        ),
        (
            "range",
            "({constitution} + {dexterity}) / 2",
            "(Constitution +\nDexterity) ÷ 2",
            "Metres a round",
        ),
        ("dodge", "{dexterity} / 2", "Dexterity ÷ 2", "d20"),
    )
    derived = [
        tile(
            key.title(),
            sheet.derived(key, rounded(sheet, formula)),
            working if blank else use,
            height=height + 6 * blank,
            strong=True,
        )
        for key, formula, working, use in figures
    ]
    if sheet.small:
        return Stack(Columns(*scores, gap=4), Columns(*derived, gap=5))
    return Columns(*scores, *derived, widths=(*[1] * 5, *[1.12] * 3), gap=5)


def _points(sheet: ArkanthiaSheet) -> Block:
    prices = [
        ["Trained value", *(band for band, _ in PRICES)],
        ["Next point costs", *(str(ap) for _, ap in PRICES)],
    ]
    table = chart(list(zip(*prices, strict=True)), pitch=14) if sheet.small else chart(prices, 2.2)
    aside = sheet.budget("ability_points", "spent") or "150, and 8 a level after"
    return Panel("Ability points", table, aside=aside).but(optional=True)


def _equipment(sheet: ArkanthiaSheet) -> Block:
    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.name(place, "Equipment"), PLAYER_NAME),
                cell(sheet.text(f"{place}.description", "Equipment: description")),
                cell(sheet.text(f"{place}.damage", "Damage")),
                figure(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
            ]
        )

    columns = [Column("Name"), Column("Description", 1.5), Column("Damage", 38), narrow("Count")]
    return Panel("Equipment", listing(sheet, "equipment", columns, row, least=5, grow=1.4))


def _traits(sheet: ArkanthiaSheet) -> Block:
    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.name(place, "Trait"), PLAYER_NAME),
                cell(sheet.text(f"{place}.description", "Trait: description")),
                cell(sheet.text(f"{place}.kind", "Boon, weakness or fear")),
            ]
        )

    columns = [Column("Name"), Column("Description", 1.5), Column("Kind", 68)]
    table = listing(sheet, "traits", columns, row, least=3, grow=0.5)
    return Panel("Traits", table, aside="Lasting boons, weaknesses and fears")


def _grants(sheet: ArkanthiaSheet) -> Block:
    rows = []
    for index, grant in enumerate(sheet.character.grants):
        what = sheet.quote(grant.ability) if grant.kind is GrantKind.ABILITY else grant.kind.label
        reason = sheet.text(f"grants.{index}.reason", "Why it was granted")
        rows.append(Row([cell(f"{signed(grant.points)} {what}", PLAYER_NAME), cell(reason)]))
    return Panel("From the story", Table([Column(), Column(width=2)], rows)) if rows else NOTHING
