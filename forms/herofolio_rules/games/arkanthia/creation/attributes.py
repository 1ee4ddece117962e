"""The five attributes and the points that they share."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Line
from herofolio_rules.formulas.tree import Fact, Stored
from herofolio_rules.games.arkanthia.book import ATTRIBUTE_POINTS, LEAST_ATTRIBUTE, MOST_ATTRIBUTE
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.text.wording import numeral


def write_attributes(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    for key, score in character.attributes:
        granted = character.granted(key)
        ledger.value(
            key,
            key.title(),
            Stored(f"attributes.{key}").described("at creation"),
            Fact(granted).described("from the story"),
        )
        ledger.within(f"attributes.{key}", key.title(), score, LEAST_ATTRIBUTE, MOST_ATTRIBUTE)
        if granted and not LEAST_ATTRIBUTE <= score + granted <= MOST_ATTRIBUTE:
            last = max(i for i, g in enumerate(character.grants) if g.kind == key and g.points)
            message = (
                f"The story takes {key.title()} to {numeral(score + granted)}, but an attribute "
                f"runs from {LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}."
            )
            field = f"grants.{last}.points"
            ledger.error("granted_too_far", field, message, figure=score + granted)
    budget = ledger.budget(
        "attribute_points",
        "Attribute points",
        [Line("At creation", ATTRIBUTE_POINTS)],
        [Line(key.title(), score) for key, score in character.attributes],
        f"the five attributes share the {ATTRIBUTE_POINTS} points.",
    )
    ledger.balance(budget, "attributes", "attribute point")
