"""In play, a hero needs the numbers, the Qualities, the Goodies and the rules for Tests."""

from herofolio_rules.formulas.walking import values_in
from herofolio_rules.games.arium.book import (
    DERIVED,
    INVENTORY_BOXES,
    MEANINGS,
    MODES,
    MOST_AT_CREATION,
    PRIMARY,
    Mode,
)
from herofolio_rules.games.arium.model import AdvancementKind
from herofolio_rules.games.arium.play.gains import ADVANCEMENTS
from herofolio_sheets.common import house_rules, masthead, notes, player
from herofolio_sheets.games.arium import rules
from herofolio_sheets.games.arium.qualities import (
    AriumSheet,
    boons_and_banes,
    gap,
    goodies,
    is_small_form,
    spare_goodies,
)
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Choices, Figure, Pool, TickTile
from herofolio_sheets.nodes.groups import Columns, Facts, Incidental, Node, Panel, Stack, shares
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table
from herofolio_sheets.nodes.words import Answer, Cell, Reminder, Text, Voice

_CONCEPT = {"who": "Who you are", "personality": "Personality", "looks": "Looks"}


def pages(sheet: AriumSheet) -> list[Stack]:
    """What is used in play, and the rest."""
    modes = [(mode.label, sheet.choice("mode", mode, f"Mode: {mode.label}")) for mode in Mode]
    # A small page one has no room for the concept of a hero with several Goodies.
    concept_waits = sheet.small and not sheet.blank and not sheet.large
    concept = _concept(sheet)
    in_play = [
        masthead(sheet, Facts([player(sheet), Choices("Mode", modes)])),
        None if concept_waits else concept,
        _pools(sheet),
        *_attributes(sheet),
        *boons_and_banes(sheet),
        *goodies(sheet),
        Reminder("Tests", rules.ROLLING, essential=True),
        Reminder("Fights and contests", (*rules.fighting(_death_rule(sheet)), rules.OPPOSED)),
        None if is_small_form(sheet) else Reminder("Chances", (), rules.odds()),
    ]
    rest = [
        Panel("Concept", [concept], required=True) if concept_waits else None,
        house_rules(sheet),
        _advancement(sheet),
        *spare_goodies(sheet),
        notes(sheet),
    ]
    return [Stack(part, gap=5 if sheet.small else 7) for part in (in_play, rest)]


def _death_rule(sheet: AriumSheet) -> bool | None:
    if sheet.blank and not sheet.is_decided("play.death_rule"):
        return None
    return sheet.character.play.death_rule


def _concept(sheet: AriumSheet) -> Node:
    answers = [
        Answer(question, [sheet.text(f"concept.{key}", question)], width=42)
        for key, question in _CONCEPT.items()
    ]
    return Stack(answers, gap=0)


def _pools(sheet: AriumSheet) -> Node:
    height = 60 if sheet.small else 70
    is_stabilized = sheet.character.play.stabilized
    health = Pool(
        "Health",
        sheet.derived("health"),
        sheet.left("health", "play.damage", "Current Health"),
        "Stabilized: 1 until treated"
        if is_stabilized
        else sheet.hint("health", "Unconscious at 0"),
        height,
        boxes=True,
    )
    tokens = Pool(
        "Discovery Tokens",
        sheet.derived("starting_tokens"),
        sheet.left("starting_tokens", "play.tokens_spent", "Discovery Tokens now"),
        _token_hint(sheet),
        height,
        most_caption="start",
    )
    to_hit = sheet.hint("resistance", "Target to hit you")
    resistance = Figure("Resistance", sheet.derived("resistance"), to_hit, height, strong=True)
    boxes = sheet.spent("play.inventory", INVENTORY_BOXES, "Inventory")
    inventory = TickTile(
        "Inventory",
        boxes,
        "Plain items" if sheet.small else "Tick one for a plain item",
        height,
        strong=True,
    )
    widths = shares(4, 2.8, 6.2, 2.8) if sheet.blank else shares(5, 3, 4.7, 3.1)
    return Columns([health, resistance, tokens, inventory], widths, gap=gap(sheet))


def _token_hint(sheet: AriumSheet) -> str:
    if sheet.blank and not sheet.is_decided("mode"):
        by_mode = [
            f"{mode.label} {table.starting_tokens} ({table.tokens_per_session})"
            for mode, table in MODES.items()
        ]
        return f"To start (and most earned a night):\n{', '.join(by_mode)}"
    table = sheet.character.table
    start = sheet.on_blank(f"Start with {table.starting_tokens}\n")
    return f"{start}Earn up to {table.tokens_per_session} a game night"


def _attributes(sheet: AriumSheet) -> list[Node]:
    """Each derived attribute bears the marks of the two primary ones that feed it."""
    price = f"1 CP a point, up to {MOST_AT_CREATION}"
    primary = [
        Figure(
            key.title(),
            sheet.total(key, f"attributes.{key}"),
            sheet.on_blank(price, MEANINGS[key]),
            56 if sheet.small else 62,
            strong=True,
            marks=[key],
        )
        for key in PRIMARY
    ]
    derived = [
        Figure(
            key.title(),
            sheet.derived(key),
            _derived_hint(sheet, key),
            60 if sheet.small else 72,
            marks=[each for each in sources if each in _needs(sheet, key)],
        )
        for key, sources in DERIVED.items()
    ]
    return [Columns(row, gap=gap(sheet)) for row in (primary, derived)]


def _needs(sheet: AriumSheet, key: str) -> list[str]:
    """A hack may work a derived attribute out from others."""
    return values_in(sheet.evaluation.values[key].definition.formula)


def _derived_hint(sheet: AriumSheet, key: str) -> str:
    if sheet.blank:
        return sheet.caption(key)
    if sheet.small:
        return MEANINGS[key]
    return f"{sheet.caption(key, rounding=False)}\n{MEANINGS[key]}"


def _advancement(sheet: AriumSheet) -> Node:
    hero = sheet.character
    gains = [
        Phrase([Span(f"Arc {number}", Voice.CAPTION), Span(ADVANCEMENTS[advancement.kind])])
        for number, advancement in enumerate(hero.advancements, 1)
    ]
    is_banked = hero.times_advanced(AdvancementKind.HALF_BOON) % 2 == 1
    box = Choices("", [("Tick while you have half a Boon", Slot())])
    banked = Text("Half a Boon is banked.", Voice.EFFECT) if is_banked else Incidental(box)
    spare = Spare(Row([Cell(sheet.note("Story arc")), Cell(sheet.note("Gained after the arc"))]))
    columns = [Column("Story arc"), Column("What you gained")]
    parts = [
        Incidental(Text(rules.ADVANCING, Voice.SMALL_PRINT)),
        Flow(gains, narrowest=100, ruled=False) if gains else None,
        banked,
        None if is_small_form(sheet) else Table(columns, [], spare, least=2, grow=0.5),
    ]
    return Panel("Advancement", parts, gap=1)
