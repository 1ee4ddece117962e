"""Page one is the character and all that a Test needs; page two is the Goodies."""

from herofolio_rules.games.arium.book import (
    INVENTORY_BOXES,
    MOST_AT_CREATION,
    PRIMARY,
    Mode,
    QualityKind,
)
from herofolio_rules.games.arium.play.odds import chance
from herofolio_rules.text.chances import percent
from herofolio_sheets.common import house_rules, masthead, notes, player
from herofolio_sheets.games.arium.guide import FIGHT_AND_GROWTH_RULES, TEST_RULES
from herofolio_sheets.games.arium.qualities import AriumSheet, goodies, qualities
from herofolio_sheets.games.arium.routes import DERIVED_ORDER, AttributeRoutes
from herofolio_sheets.nodes.figures import Choices, Figure, Pool, TickTile
from herofolio_sheets.nodes.groups import Columns, Facts, Node, Stack, shares
from herofolio_sheets.nodes.words import Answer, Chart, Reminder

_CONCEPT = {"who": "Who you are", "personality": "Personality", "looks": "Looks"}


def pages(sheet: AriumSheet) -> list[Stack]:
    """Describe the two pages. On small paper, the rules for Tests move to the second."""
    modes = [(mode.label, sheet.choice("mode", mode, f"Mode: {mode.label}")) for mode in Mode]
    boons = qualities(sheet, QualityKind.BOON)
    banes = qualities(sheet, QualityKind.BANE)
    first = [
        masthead(sheet, Facts([player(sheet), Choices("Mode", modes)])),
        _concept(sheet),
        _in_play(sheet),
        _attributes(sheet),
        Columns([boons, banes]),
        None if sheet.small else _tests(),
    ]
    second = [
        *goodies(sheet),
        house_rules(sheet),
        _tests() if sheet.small else Reminder("Fights and growth", FIGHT_AND_GROWTH_RULES),
        notes(sheet),
    ]
    return [Stack(page, gap=6 if sheet.small else 9) for page in (first, second)]


def in_brief(sheet: AriumSheet) -> str:
    """Name the Boons and Banes in one line, for a party's summary."""
    character = sheet.character
    return " · ".join(
        f"{kind}: {', '.join(quality.name for quality in qualities)}"
        for kind, qualities in (("Boons", character.boons), ("Banes", character.banes))
        if qualities
    )


def _concept(sheet: AriumSheet) -> Node:
    answers = []
    for key, question in _CONCEPT.items():
        slot = sheet.text(f"concept.{key}", question)
        answers.append(Answer(question, [slot], least=2 if key == "who" else 1, width=42))
    return Stack(answers, gap=0)


def _in_play(sheet: AriumSheet) -> Node:
    height = 68 if sheet.small else 80
    cap = sheet.character.table.tokens_per_session
    health = Pool(
        "Health",
        sheet.derived("health"),
        sheet.left("health", "play.damage", "Current Health"),
        sheet.hint("health", "Unconscious at 0"),
        height,
    )
    tokens = Pool(
        "Discovery Tokens",
        sheet.derived("starting_tokens"),
        sheet.left("starting_tokens", "play.tokens_spent", "Discovery Tokens now"),
        sheet.hint("starting_tokens", f"Earn up to {cap} a game night"),
        height,
        most_caption="start",
    )
    to_hit = sheet.hint("resistance", "Target to\nhit you")
    resistance = Figure("Resistance", sheet.derived("resistance"), to_hit, height, strong=True)
    boxes = sheet.spent("play.inventory", INVENTORY_BOXES, "Inventory")
    inventory = TickTile("Inventory", boxes, "Tick one for a\nplain item", height)
    parts = [health, resistance, tokens, inventory]
    return Columns(parts, shares(5, 3, 5, 3), gap=4 if sheet.small else 7)


def _attributes(sheet: AriumSheet) -> Node:
    upper, between, lower = (50, 30, 54) if sheet.small else (62, 38, 62)
    price = sheet.on_blank(f"1 CP a point, up to {MOST_AT_CREATION}")
    primary = [
        Figure(key.title(), sheet.total(key, f"attributes.{key}"), price, upper, strong=True)
        for key in PRIMARY
    ]
    derived = [
        Figure(key.title(), sheet.derived(key), sheet.caption(key, rounding=sheet.blank), lower)
        for key in DERIVED_ORDER
    ]
    return AttributeRoutes([*primary, *derived], upper + between + lower)


def _tests() -> Node:
    pools = range(1, 9)
    odds = [["Dice", *map(str, pools)]]
    for target in (1, 2, 3):
        chances = [
            percent(chance(dice, target=target)) if dice >= target else "–" for dice in pools
        ]
        odds.append([f"Target {target}", *chances])
    return Reminder("Tests", TEST_RULES, Chart(odds, first=1.5, pitch=10.5))
