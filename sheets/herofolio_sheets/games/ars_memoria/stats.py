"""Health and the defenses; and each attribute with its two stats, over the resource they feed."""

from herofolio_rules.games.ars_memoria.book import RESOURCES, STATS, Attribute, Resource
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import numeral
from herofolio_sheets.games.ars_memoria.constellation import AttributeStars
from herofolio_sheets.lists import numbers_will_change
from herofolio_sheets.nodes.figures import Figure, Pool
from herofolio_sheets.nodes.groups import Columns, Node, Stack, shares
from herofolio_sheets.sheet import Sheet

ArsSheet = Sheet[ArsMemoriaCharacter, Details]


def defenses(sheet: ArsSheet) -> Node:
    """Health, evasion, armor and subtlety, side by side."""
    height = 54
    now = sheet.left("health", "play.damage", "Health now")
    health = Pool("Health", sheet.derived("health"), now, sheet.hint("health"), height, boxes=True)
    uses = {
        "evasion": "A d20 to hit you",
        "armor": _glancing(sheet),
        "subtlety": "Added if obscured",
    }
    figures = [Figure(key.title(), sheet.total(key, key), use, height) for key, use in uses.items()]
    widths = shares(1.55, 1, 1, 1)
    return Columns([health, *figures], widths, gap=_gap(sheet))


def _glancing(sheet: ArsSheet) -> str:
    armor = sheet.evaluation["armor"]
    if numbers_will_change(sheet):
        return "A d6 up to it glances"
    if armor < 1:
        return "No hit glances"
    return "A d6 of 1 glances" if armor == 1 else f"A d6 up to {armor} glances"


def attributes(sheet: ArsSheet) -> Node:
    """A column for each attribute: its stars, over its resource."""
    parts = [
        Stack([_constellation(sheet, each), _resource(sheet, RESOURCES[each])], gap=3)
        for each in Attribute
    ]
    return Columns(parts, gap=_gap(sheet))


def _gap(sheet: ArsSheet) -> float:
    return 5 if sheet.small else 9


def _resource(sheet: ArsSheet, resource: Resource) -> Node:
    return Pool(
        resource.label,
        sheet.derived(resource),
        sheet.left(f"available:{resource}", f"play.{resource}_spent", f"{resource.label} now"),
        sheet.hint(resource, "" if sheet.options.pencil else _bonded(sheet, resource)),
        height=48,
        boxes=not _bonded(sheet, resource),
    )


def _bonded(sheet: ArsSheet, resource: Resource) -> str:
    free = sheet.evaluation[f"available:{resource}"]
    bonded = sheet.evaluation[resource] - free
    return f"{numeral(bonded)} bonded, leaving {numeral(free)}" if bonded else ""


def _constellation(sheet: ArsSheet, attribute: Attribute) -> Node:
    # With a constellation, the stats at creation are its own, and any more are bought.
    store = "stat_ranks" if sheet.character.constellation else "stats"
    stats = [Figure(stat.label, sheet.total(stat, f"{store}.{stat}")) for stat in STATS[attribute]]
    top = Figure(attribute.label, sheet.derived(attribute), sheet.hint(attribute))
    return AttributeStars([top, *stats], height=60 if sheet.small or sheet.options.one_page else 70)
