"""The five attributes and the points that they share."""

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix, Line
from herofolio_rules.formulas.tree import Fact, Stored
from herofolio_rules.games.arkanthia.book import ATTRIBUTE_POINTS, LEAST_ATTRIBUTE, MOST_ATTRIBUTE
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.text.wording import numeral, signed


def define_attributes(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    for key, _ in character.attributes:
        ledger.value(
            key,
            key.title(),
            Stored(f"attributes.{key}").described("at creation"),
            Fact(character.granted(key)).described("from the story"),
        )


def check_attributes(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    """Check that each attribute is in its range, and that together they use their points."""
    for key, score in character.attributes:
        ledger.within(f"attributes.{key}", key.title(), score, LEAST_ATTRIBUTE, MOST_ATTRIBUTE)
        if granted := character.granted(key):
            _check_with_grants(ledger, character, key, score + granted)
    budget = ledger.budget(
        "attribute_points",
        "Attribute points",
        [Line("At creation", ATTRIBUTE_POINTS)],
        [Line(key.title(), score) for key, score in character.attributes],
        f"the five attributes share the {ATTRIBUTE_POINTS} points.",
    )
    ledger.balance(
        budget,
        "attributes",
        "attribute point",
        if_over=_lower_the_highest(character, -budget.left),
        if_under=_raise_the_lowest(character, budget.left),
    )


def _check_with_grants(ledger: Ledger, character: ArkanthiaCharacter, key: str, total: int) -> None:
    """If the story takes an attribute out of its range, report that at its latest grant."""
    nearest_allowed = min(max(total, LEAST_ATTRIBUTE), MOST_ATTRIBUTE)
    if total == nearest_allowed:
        return
    grants = character.grants
    latest = max(index for index, grant in enumerate(grants) if grant.kind == key and grant.points)
    row, points = f"grants.{latest}", grants[latest].points
    fitting = points + nearest_allowed - total
    fixes = []
    if fitting == 0:
        fixes.append(removing("Remove the grant", row))
    elif 0 < fitting < points or points < fitting < 0:
        fixes.append(setting(f"Make the grant {signed(fitting)}", f"{row}.points", fitting))
    message = (
        f"The story takes {key.title()} to {numeral(total)}, but an attribute "
        f"runs from {LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}."
    )
    ledger.error("granted_too_far", f"{row}.points", message, *fixes, figure=total)


def _raise_the_lowest(character: ArkanthiaCharacter, points: int) -> list[Fix]:
    """Offer to give each unspent point to whichever attribute is lowest, if they all fit."""
    if not 0 < points <= ATTRIBUTE_POINTS:
        return []
    scores: dict[str, int] = dict(character.attributes)
    most = {key: MOST_ATTRIBUTE - max(character.granted(key), 0) for key in scores}
    for _ in range(points):
        with_room = [key for key in scores if scores[key] < most[key]]
        if not with_room:
            return []
        scores[min(with_room, key=scores.__getitem__)] += 1
    return [setting("Add them to the lowest", "attributes", scores)]


def _lower_the_highest(character: ArkanthiaCharacter, points: int) -> list[Fix]:
    """Offer to take each point too many from whichever attribute is highest, if it can go."""
    if not 0 < points <= ATTRIBUTE_POINTS:
        return []
    scores: dict[str, int] = dict(character.attributes)
    least = {key: LEAST_ATTRIBUTE - min(character.granted(key), 0) for key in scores}
    for _ in range(points):
        with_room = [key for key in scores if scores[key] > least[key]]
        if not with_room:
            return []
        scores[max(with_room, key=scores.__getitem__)] -= 1
    return [setting("Take them from the highest", "attributes", scores)]
