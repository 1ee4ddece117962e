"""Page one is what a roll or a fight needs; gear, followers and the ledger of Exp come after."""

from herofolio_rules.adventurers.book import MOST_DEFINITIONS, Race, Stat
from herofolio_rules.adventurers.details import Details
from herofolio_rules.adventurers.skills import ATHLETICS
from herofolio_rules.wording import numeral
from herofolio_sheets.adventurers.gear import armor, armor_places, items, weapons
from herofolio_sheets.adventurers.guide import PRICES, RULES
from herofolio_sheets.adventurers.skills import HeroSheet, followers, powers, skills
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Stack
from herofolio_sheets.kit.masthead import facts, masthead, player
from herofolio_sheets.kit.panels import Panel, closing, reminder
from herofolio_sheets.kit.sheet import modifier
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import LINE, SMALL_PRINT
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow
from herofolio_sheets.kit.tiles import choices, choices_width, pool, tally, tile
from herofolio_sheets.kit.words import Words, Writing, answer, caption, cell


def pages(sheet: HeroSheet) -> list[Stack]:
    places = armor_places(sheet)
    top = [masthead(sheet, *_concept(sheet)), _stats(sheet), _derived(sheet, places)]
    fight = [weapons(sheet), armor(sheet, places)]
    known = [skills(sheet), powers(sheet)]
    owned = [items(sheet), *followers(sheet), _race(sheet), _ledger(sheet)]
    rolls = reminder("Rolling", RULES[:4])
    if sheet.small:
        parts = [[*top, *fight], [*known, *owned, *closing(sheet, rolls)]]
    else:
        last = closing(sheet, reminder("Fighting", RULES[4:]))
        parts = [[*top, *fight, *known, rolls], [*owned, *last]]
    return [Stack(*part, gap=7 if sheet.small else 8) for part in parts]


def in_brief(sheet: HeroSheet) -> str:
    details: Details = sheet.evaluation.details
    concept = " ".join([", ".join(details.definitions), sheet.character.concept.archetype]).strip()
    known = ", ".join(skill.title for skill in details.progress.skills)
    return " · ".join(filter(None, (concept, known)))


def _concept(sheet: HeroSheet) -> list[Block]:
    character = sheet.character
    if character.race is Race.CUSTOM and character.custom_race:
        who = facts(player(sheet), answer("Race", sheet.name("custom_race", "Race")))
    else:
        races = [(r.label, sheet.choice("race", r, f"Race: {r.label}")) for r in list(Race)[:4]]
        wide = choices_width("Race", [name for name, _ in races])
        who = facts(player(sheet), choices("Race", races), widths=(1, wide))
    paths = [f"concept.definitions.{index}" for index in range(len(character.concept.definitions))]
    steps = enumerate(character.advancements)
    paths += [f"advancements.{index}.name" for index, step in steps if step.kind == "definition"]
    paths += [
        sheet.new_row("concept.definitions", "")
        for _ in range(-len(paths) % MOST_DEFINITIONS if paths else MOST_DEFINITIONS)
    ]
    lines = [Writing(sheet.text(path, "Definition")) for path in paths]
    definitions = [
        Columns(
            caption("Definitions" * (start == 0), LINE + 1),
            *lines[start : start + MOST_DEFINITIONS],
            widths=(37, *[1] * MOST_DEFINITIONS),
            gap=4,
        ).but(closes_up=False)
        for start in range(0, len(lines), MOST_DEFINITIONS)
    ]
    return [
        who,
        answer("Archetype", sheet.text("concept.archetype", "Archetype"), width=37),
        *definitions,
    ]


def _stats(sheet: HeroSheet) -> Block:
    height, blank = 62 if sheet.small else 76, sheet.blank
    stats = [
        tile(
            stat.label,
            sheet.total(stat, f"stats.{stat}"),
            "−1 to 6" * blank,
            height=height - 8 * sheet.small,
            strong=True,
        )
        for stat in Stat
    ]
    endurance = pool(
        "Endurance",
        sheet.derived("endurance", "Math.max({strength} + {agility} + 3, 1) + {race=dwarf?}"),
        sheet.left("endurance", "play.damage", "Endurance now"),
        "Strength + Agility + 3" if blank else "Knocked out at 0",
        height=height,
    )
    heroism = pool(
        "Heroism",
        sheet.derived(
            "heroism",
            "Math.max(Math.min({strength}, {agility}, {mind}) + 1, 1) + {race=small_folk?}",
        ),
        sheet.left("heroism", "play.heroism_spent", "Heroism now"),
        "Lowest Stat + 1, at least 1" if blank else "Spend 1 for +1, or a reroll",
        height=height,
        captions=("start", "now"),
    )
    if sheet.small:
        return Stack(Columns(*stats), Columns(endurance, heroism))
    return Columns(*stats, endurance, heroism, widths=(3, 3, 3, 5.2, 5.2), gap=8)


def _derived(sheet: HeroSheet, armor: list[str]) -> Block:
    details: Details = sheet.evaluation.details
    worn = "".join(f"{{{place}.worn?}} ? {{{place}.defense?}} : " for place in armor[:10])
    athletic = int(details.progress.advanced(ATHLETICS))
    stride = f"(10 + {{agility}} + {details.race.move})"
    figures = (
        (
            "defense",
            f"{{agility}} + ({worn}0) - {athletic} * {{encumbered?}}",
            "Agility + armor",
            "Added to 2d6",
        ),
        ("initiative", "{agility}", "Agility", "Highest first"),
        (
            "move",
            f"{{encumbered?}} ? Math.floor({stride} / 2) : {stride}",
            "10 + Agility",
            "Yards a turn",
        ),
        ("sleep", "Math.max({strength} + 1, 0)", "Strength + 1", "Healed a night"),
        ("resist_powers", "{mind} + 2 * {race=elf?}", "Mind", "Added to 2d6"),
    )
    tiles = []
    for key, formula, working, use in figures:
        if other := details.alternatives.get(key):
            use = f"{numeral(sheet.evaluation[other])} with {other.partition('_')[0].title()}"
        slot = sheet.derived(
            key, formula, modifier if "2d6" in use or key == "defense" else numeral
        )
        label = sheet.evaluation.values[key].label
        tiles.append(
            tile(label, slot, working if sheet.blank else use, height=46 if sheet.small else 50)
        )
    burdened = choices(
        "", [("Encumbered, which halves Move", sheet.switch("encumbered", "Encumbered"))]
    )
    traits = " · ".join(details.race_traits) * (sheet.character.race is not Race.CUSTOM)
    under = Columns(burdened, cell(traits, SMALL_PRINT), widths=(135, 1))
    return Stack(Columns(*tiles, gap=4 if sheet.small else 8), under, gap=0)


def _race(sheet: HeroSheet) -> Block:
    character = sheet.character
    if character.race is not Race.CUSTOM or not character.custom_race:
        return NOTHING
    about = character.custom_race.description.strip()
    traits = " · ".join(t for t in sheet.evaluation.details.race_traits if t != about)
    blocks = (Words(traits), Words(sheet.text("custom_race.description", "Race: description")))
    return Panel("Race", *(b for b in blocks if b.written)) if traits or about else NOTHING


def _ledger(sheet: HeroSheet) -> Block:
    details: Details = sheet.evaluation.details
    rows = [
        Row([cell(purchase.label), figure(Slot(numeral(purchase.price)))])
        for purchase in details.progress.purchases
    ]

    def spare() -> Row:
        return Row([cell(sheet.note("Bought with Exp")), figure(sheet.note("Exp paid"))])

    half = (len(rows) + 1) // 2
    columns = [Column("Bought"), narrow("Exp")]
    tables = [Table(columns, part, spare, least=2, grow=0.5) for part in (rows[:half], rows[half:])]
    top = Columns(
        Words(PRICES, SMALL_PRINT),
        tally("Exp to spend", sheet.balance("exp", "exp_earned")),
        widths=(1, 74),
    )
    return Panel(
        "Advancement",
        top.but(written=False),
        Columns(*tables, gap=12),
        aside=sheet.budget("exp", "Exp spent"),
    )
