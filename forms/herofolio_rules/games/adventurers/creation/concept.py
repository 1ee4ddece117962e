"""The Concept: an Archetype and up to three Definitions."""

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.adventurers.book import MOST_DEFINITIONS, AdvancementKind, Race
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.text.wording import tidy


def check_concept(ledger: Ledger, character: AdventurersCharacter) -> tuple[str, ...]:
    """Returns the Definitions, with an empty one for any that is bought and not yet chosen."""
    concept = character.concept
    definitions = {
        f"concept.definitions.{index}": tidy(definition)
        for index, definition in enumerate(concept.definitions)
        if definition.strip()
    }
    if not definitions:
        message = "The Concept needs a Definition: a word for what they are like, such as Reckless."
        ledger.todo("no_definition", "concept.definitions", message)
    if not concept.archetype.strip():
        message = "The Concept needs an Archetype: what they do, such as Smuggler."
        ledger.todo("no_archetype", "concept.archetype", message)
    for index, step in enumerate(character.advancements):
        if step.kind is AdvancementKind.DEFINITION:
            definitions[f"advancements.{index}"] = tidy(step.name)
            if not step.name.strip():
                message = "A new Definition is still to be chosen."
                ledger.todo("unnamed", f"advancements.{index}.name", message)
    if (count := len(definitions)) > MOST_DEFINITIONS:
        last = next(reversed(definitions))
        message = f"There are {count} Definitions, and the most is {MOST_DEFINITIONS}."
        fixes = [removing("Remove the last", last)] * (count == MOST_DEFINITIONS + 1)
        ledger.error("too_many_definitions", last, message, *fixes, figure=count)
    return tuple(definitions.values())


def check_race(ledger: Ledger, character: AdventurersCharacter) -> None:
    if character.race is not Race.CUSTOM:
        return
    if character.custom_race is None:
        message = "The group's own race is still to be described."
        ledger.todo("no_race", "custom_race", message, setting("Be human", "race", Race.HUMAN))
    elif not character.custom_race.name.strip():
        ledger.todo("unnamed", "custom_race.name", "The race needs a name.")
