"""Page one is Vitality, abilities, Skills and attacks; Options, spells and history come after."""

from herofolio_rules.arrgs.book import Ability, Size
from herofolio_sheets.arrgs.gear import armour, attacks, equipment, spells
from herofolio_sheets.arrgs.guide import RULES
from herofolio_sheets.arrgs.look import hexagon
from herofolio_sheets.arrgs.skills import ArrgsSheet, roles, skills
from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Stack
from herofolio_sheets.kit.masthead import facts, masthead, player
from herofolio_sheets.kit.panels import Panel, closing, described, listing, reminder
from herofolio_sheets.kit.pen import LEFT, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import modifier, unless_zero
from herofolio_sheets.kit.styles import NUMBER, PLAYER_ASIDE, PLAYER_NAME, SMALL_PRINT, Style, Tone
from herofolio_sheets.kit.tables import Column, Row, figure, narrow
from herofolio_sheets.kit.tiles import choices, large, pool, tally, tile
from herofolio_sheets.kit.words import Words, answer, caption, cell

_SIZES = (Size.SMALL, Size.MEDIUM, Size.LARGE)
_OF_A_RACE = {"movement": "Movement", "vision": "Vision", "traits": "Trait"}


def pages(sheet: ArrgsSheet) -> list[Stack]:
    race = answer("Race", sheet.name("race", "Race"))
    top = [masthead(sheet, facts(player(sheet), race)), _in_play(sheet), _abilities(sheet)]
    story = [_race(sheet), Panel("Lifepath", described(sheet, "lifepath", "Event"))]
    if sheet.small:
        parts = [
            [*top, attacks(sheet), armour(sheet)],
            [skills(sheet), roles(sheet), reminder("Growing", RULES[1:3])],
            [_options(sheet), spells(sheet), equipment(sheet)],
            [*story, *closing(sheet)],
        ]
    else:
        side = Stack(roles(sheet), armour(sheet), reminder("Growing", RULES[1:3]))
        parts = [
            [*top, Columns(skills(sheet), side, widths=(2, 1)), attacks(sheet)],
            [
                _options(sheet),
                spells(sheet),
                Columns(story[0], Stack(equipment(sheet), story[1])),
                *closing(sheet),
            ],
        ]
    return [Stack(*part, gap=6) for part in parts]


def in_brief(sheet: ArrgsSheet) -> str:
    details = sheet.evaluation.details
    levels = ", ".join(f"{row.title} {row.level}" for row in details.roles.values() if row.level)
    best = sorted((row for row in details.skills.values() if row.rank), key=lambda row: -row.rank)
    ranks = ", ".join(f"{row.skill} {row.rank}" for row in best[:5])
    return " · ".join(filter(None, (sheet.character.race.name, levels, ranks)))


def _in_play(sheet: ArrgsSheet) -> Block:
    blank, height = sheet.blank, 62
    scores = " + ".join(f"{{{ability}}}" for ability in Ability)
    vitality = pool(
        "Vitality",
        sheet.derived("vitality", f"{{race.vitality?}} + {scores} + {{+options}}"),
        sheet.left("vitality", "play.vitality_spent", "Current Vitality"),
        "Race + all four scores + Options" if blank else "Pays for actions, takes damage",
        height=height,
    )
    points = [
        pool(
            label,
            sheet.derived(key, formula),
            sheet.left(key, f"play.{key}_spent", f"{label} left"),
            working * blank,
            height=height,
        )
        for key, label, formula, working in (
            ("action_points", "Action Points", "3", "3 for everyone"),
            ("additional_action_points", "Additional Points", "{agility}", "Agility"),
        )
    ]
    low = 44 if sheet.small else height
    tiles = [
        tile("Initiative", sheet.derived("initiative", "{agility}"), "Agility" * blank, height=low),
        tile(
            "Threat Range",
            sheet.derived("threat_range", "{size_modifier?}"),
            "Size Modifier" * blank,
            height=low,
        ),
        tile(
            "Size Modifier",
            sheet.total("size_modifier", "race.size_modifier"),
            "Your race's" * blank,
            height=low,
        ),
    ]
    if sheet.small:
        return Stack(
            Columns(vitality, *points, widths=(1.25, 1, 1), gap=5), Columns(*tiles, gap=5), gap=5
        )
    return Columns(vitality, *points, *tiles, widths=(2.2, 1.7, 1.7, 1, 1, 1), gap=6)


def _abilities(sheet: ArrgsSheet) -> Block:
    def one(ability: Ability) -> Block:
        sign = "-" if ability is Ability.AGILITY else "+"
        by_size = "{size_modifier?} * ({race.size=large?} - {race.size=small?})"
        check = sheet.derived(f"check:{ability}", f"{{{ability}}} {sign} {by_size}", modifier)

        def paint(pen: Pen, box: Box) -> None:
            title = Style(pen.look.display, 11, Tone.ACCENT)
            if sheet.small:
                pen.fit(ability.label, box.band(0, 12), title)
                box, beside = box.band(14, 42), box.band(24, 24).part(43, box.width - 46)
            else:
                pen.fit(ability.label, box.band(2, 13).part(48, box.width - 48), title, LEFT)
                beside = box.band(18, 24).part(48, 36)
            gem = shapes.square((box.x + 21, box.middle[1]), 37)
            pen.shape(hexagon(gem), Tone.TINT, Tone.ACCENT, 1.1)
            large(pen, sheet.total(ability, f"abilities.{ability}"), gem.inset(4, 6))
            pen.underline(beside.band(0, 16), Tone.SOFT)
            pen.number(check, beside.band(0, 16), NUMBER.sized(12))
            pen.fit("to checks", beside.band(17, 8), SMALL_PRINT)

        return Drawing(57 if sheet.small else 45, paint)

    return Columns(*map(one, Ability), gap=4)


def _options(sheet: ArrgsSheet) -> Block:
    def row(place: str) -> Row:
        adds = sheet.number(
            f"{place}.vitality", "Vitality added", lambda n: unless_zero(n) or "–", group="options"
        )
        return Row(
            [
                cell(sheet.name(place, "Option"), PLAYER_NAME),
                cell(sheet.text(f"{place}.description", "Option: description")),
                cell(sheet.text(f"{place}.source", "From Lifepath, level or other")),
                figure(adds),
            ]
        )

    columns = [
        Column("Option"),
        Column("What it does", 2.2),
        Column("From", 36),
        narrow("Vitality", 24),
    ]
    aside = "2 for each Primary level, and 1 for any other"
    return Panel("Options", listing(sheet, "options", columns, row, least=3), aside=aside)


def _race(sheet: ArrgsSheet) -> Block:
    sizes = [
        (size.label, sheet.choice("race.size", size, f"Size: {size.label}")) for size in _SIZES
    ]
    vitality = tally("Vitality", sheet.number("race.vitality", "The race's Vitality"))
    about = Words(sheet.text("race.description", "Race: description"), PLAYER_ASIDE)
    lists = [
        Stack(
            caption(label + "s" * (key == "traits")),
            described(sheet, f"race.{key}", label, least=1, grow=0.3),
            gap=0,
        ).but(keep=60)
        for key, label in _OF_A_RACE.items()
    ]
    return Panel(
        "Race",
        Columns(choices("Size", sizes), vitality, widths=(1, 56)),
        about if about.written else None,
        *lists,
    )
