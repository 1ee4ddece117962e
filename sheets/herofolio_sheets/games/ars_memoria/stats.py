"""Health and the defenses; and each attribute with its two stats, over the resource they feed."""

from dataclasses import replace

from herofolio_rules.games.ars_memoria.book import RESOURCES, STATS, Attribute, Resource
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import numeral
from herofolio_sheets.games.ars_memoria.constellation import AttributeStars
from herofolio_sheets.games.lists import is_cramped, numbers_will_change
from herofolio_sheets.nodes.figures import Figure, Pool
from herofolio_sheets.nodes.groups import Columns, Node, Stack, shares
from herofolio_sheets.sheet import Sheet

ArsSheet = Sheet[ArsMemoriaCharacter, Details]
_D6 = 6


def figures(sheet: ArsSheet) -> list[Node]:
    """Health and the defenses; and each attribute's stars, over the resource that they feed."""
    gap = 4 if sheet.small or sheet.options.one_page else 9
    now = sheet.left("health", "play.damage", "Health now")
    health = Pool("Health", sheet.derived("health"), now, sheet.hint("health"), 54, boxes=True)
    stars = [_constellation(sheet, attribute) for attribute in Attribute]
    resources = [_resource(sheet, RESOURCES[attribute]) for attribute in Attribute]
    if is_cramped(sheet) and not sheet.small:
        widths = shares(2, 2, 2, 2, 1.05, 1.3, 1.05)
        return [Columns([health, *resources, *_defenses(sheet)], widths, gap=3), Columns(stars)]
    top = Columns([health, *_defenses(sheet)], shares(1.55, 1, 1, 1), gap=gap)
    if sheet.large:
        return [top, *(Columns(pair, gap=gap) for pair in zip(stars, resources, strict=True))]
    return [top, Stack([Columns(stars, gap=gap), Columns(resources, gap=gap)], gap=2)]


def _defenses(sheet: ArsSheet) -> list[Node]:
    is_narrow = sheet.small or sheet.options.one_page
    uses = {
        "evasion": "To hit you" if is_narrow else "A d20 needs this to hit you",
        "armor": _glancing(sheet, is_narrow=is_narrow),
        "subtlety": "If obscured" if is_narrow else "Adds to evasion if obscured",
    }
    return [Figure(key.title(), sheet.total(key, key), use, 54) for key, use in uses.items()]


def _glancing(sheet: ArsSheet, *, is_narrow: bool) -> str:
    armor = sheet.evaluation["armor"]
    if numbers_will_change(sheet):
        return "A low d6 glances" if is_narrow else "A d6 up to this glances"
    if armor < 1:
        return "No glances"
    faces = "1" if armor == 1 else f"1–{min(armor, _D6)}"
    return f"Glances on {faces}" if is_narrow else f"Glances on {faces} for half damage"


def _resource(sheet: ArsSheet, resource: Resource) -> Node:
    """While some of it is bonded, the boxes are for what can be spent."""
    free_key = f"available:{resource}"
    now = sheet.left(free_key, f"play.{resource}_spent", f"{resource.label} now")
    whole, free = sheet.evaluation[resource], sheet.evaluation[free_key]
    formula = sheet.hint(resource, limits=not sheet.small)
    pool = Pool(resource.label, sheet.derived(resource), now, formula, 48, boxes=True)
    if free == whole or sheet.options.pencil:
        return pool
    if sheet.options.fillable:
        return replace(pool, hint=f"Bonds leave {numeral(free)}")
    hint = f"Of {numeral(whole)}; the rest is bonded"
    return replace(pool, most=sheet.derived(free_key), hint=hint, most_caption="free")


def _constellation(sheet: ArsSheet, attribute: Attribute) -> Node:
    # With a constellation, the stats at creation are its own, and any more are bought.
    store = "stat_ranks" if sheet.character.constellation else "stats"
    stats = [Figure(stat.label, sheet.total(stat, f"{store}.{stat}")) for stat in STATS[attribute]]
    top = Figure(attribute.label, sheet.derived(attribute), sheet.hint(attribute))
    is_low = sheet.small or sheet.options.one_page
    return AttributeStars([top, *stats], height=57 if is_low else 72, narrowest=100)
