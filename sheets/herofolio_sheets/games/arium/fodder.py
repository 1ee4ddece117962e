"""Fodder as cards, several to a page, to cut out and keep behind the screen."""

from collections.abc import Iterator, Sequence

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arium.fodder.book import Attribute, Stock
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
        *_qualities(sheet, "Boon", fodder.table.stock_boons, fodder.boons),
        *_qualities(sheet, "Bane", fodder.table.stock_banes, fodder.banes),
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
    numbers = {a.label: sheet.evaluation[a] for a in Attribute if a is not sheet.character.best}
    usual = max(sorted(numbers.values()), key=list(numbers.values()).count)
    odd = [f"{name} {numeral(number)}" for name, number in numbers.items() if number != usual]
    return ", ".join([*odd, f"{'all' if odd else 'All'} other attributes {numeral(usual)}."])


def _qualities(
    sheet: FodderSheet, kind: str, stock: Sequence[Stock], chosen: Sequence[Quality]
) -> Iterator[Node]:
    for each in stock:
        yield Text(f"{each.name}: {each.effect.label} {each.when}", lead=kind)
    for quality in chosen:
        effects = listed([effect.label for effect in quality.effects])
        yield Text(joined(": ", sheet.quote(quality.name), effects), lead=kind)


def _goodies(sheet: FodderSheet) -> Iterator[Node]:
    for goody in (goody for goody in sheet.character.goodies if not goody.lost):
        yield Text(sheet.quote(goody.name), lead="Goody")
        features = _qualities(sheet, "Feature", (), goody.features)
        flaws = _qualities(sheet, "Flaw", (), goody.flaws)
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
