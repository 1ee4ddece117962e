"""Fodder as cards, several to a page, to cut out and keep behind the screen."""

from collections import Counter
from collections.abc import Iterator, Sequence

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.fodder.book import Attribute, StockQuality
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import Quality
from herofolio_rules.text.wording import joined, listed, numeral
from herofolio_sheets.design import Design
from herofolio_sheets.games.arium.look import LOOK
from herofolio_sheets.nodes.figures import Figure, Track
from herofolio_sheets.nodes.groups import Card, Columns, Inset, Node, Stack, shares
from herofolio_sheets.nodes.words import Text, Voice, Writing
from herofolio_sheets.sheet import Sheet

FodderSheet = Sheet[Fodder, None]
_MOST_BOXES = 18


def _card(sheet: FodderSheet) -> list[Stack]:
    fodder, name = sheet.character, sheet.text("name", "Name")
    lines = [
        *_qualities(sheet, QualityKind.BOON, fodder.table.stock_boons, fodder.boons),
        *_qualities(sheet, QualityKind.BANE, fodder.table.stock_banes, fodder.banes),
        *_goodies(sheet),
        *_house_rules(sheet),
    ]
    inside = [
        Text(name, Voice.TITLE) if name.shown else Writing(name, Voice.TITLE),
        _numbers(sheet),
        Text(_others(sheet), Voice.PLAYER_ASIDE),
        Stack(lines, gap=2) if lines else None,
        Writing(sheet.text("notes", "Notes"), least=2, grow=1),
    ]
    return [Stack([Card(fodder.rank, inside)])]


def _numbers(sheet: FodderSheet) -> Node:
    best, health = sheet.character.best, sheet.evaluation["health"]
    track = Track("Health", sheet.fixed(health), boxes=health if 0 < health <= _MOST_BOXES else 0)
    figures = [
        Figure(label, sheet.fixed(sheet.evaluation[key]), height=track.height, strong=True)
        for key, label in (("resistance", "Resistance"), (best, best.label))
    ]
    return Columns([track, *figures], shares(2.05, 1, 1), gap=4)


def _others(sheet: FodderSheet) -> str:
    """The attributes besides the best: those that stand out, and then all the rest at once."""
    fodder = sheet.character
    lacking = [f"{each.label} —" for each in Attribute if not fodder.has(each)]
    others = {
        each: sheet.evaluation[each]
        for each in Attribute
        if each is not fodder.best and fodder.has(each)
    }
    if not others:
        return "No other attribute applies."
    # The commonest score, and the lowest of those that tie.
    [(usual, _)] = Counter(sorted(others.values())).most_common(1)
    odd = [f"{each.label} {numeral(score)}" for each, score in others.items() if score != usual]
    odd += lacking
    if not odd:
        return f"All other attributes {numeral(usual)}."
    return f"{', '.join(odd)}, all other attributes {numeral(usual)}."


def _qualities(
    sheet: FodderSheet, kind: QualityKind, stock: Sequence[StockQuality], chosen: Sequence[Quality]
) -> Iterator[Node]:
    for each in stock:
        yield Text(each.words, lead=kind.label)
    for quality in chosen:
        effects = listed([effect.label for effect in quality.effects])
        named = joined(": ", sheet.quote(quality.name), effects)
        yield Text(joined(". ", named, sheet.quote(quality.description)), lead=kind.label)


def _goodies(sheet: FodderSheet) -> Iterator[Node]:
    for goody in (goody for goody in sheet.character.goodies if not goody.lost):
        yield Text(
            joined(". ", sheet.quote(goody.name), sheet.quote(goody.description)), lead="Goody"
        )
        features = _qualities(sheet, QualityKind.FEATURE, (), goody.features)
        flaws = _qualities(sheet, QualityKind.FLAW, (), goody.flaws)
        yield from (Inset(row, left=9) for row in (*features, *flaws))


def _house_rules(sheet: FodderSheet) -> Iterator[Node]:
    for value in sheet.evaluation.values.values():
        if len(value.terms) > 1:
            # An explanation names each house rule that changes the number.
            for rule in sheet.character.house_rules.adjustments:
                if rule.amount and folded(rule.target) == folded(value.key):
                    sheet.quote(rule.label)
            yield Text(value.explanation, lead="House rule")


SHEET = Design(LOOK, _card, cards_across=2)
