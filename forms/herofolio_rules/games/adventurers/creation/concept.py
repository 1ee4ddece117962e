"""The Concept (an Archetype and up to three Definitions), and a group's own race."""

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.adventurers.book import MOST_DEFINITIONS, AdvancementKind, Race
from herofolio_rules.games.adventurers.creation import fixes
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import RaceEntry
from herofolio_rules.text.wording import tidy


def check_concept(ledger: Ledger, hero: Hero) -> tuple[str, ...]:
    """Check the Concept, and return the Definitions: those of creation, then those bought."""
    by_path = {
        f"concept.definitions.{index}": tidy(definition)
        for index, definition in enumerate(hero.concept.definitions)
        if definition.strip()
    }
    if not by_path:
        message = "The Concept needs a Definition: a word for what they are like, such as Reckless."
        ledger.todo("no_definition", "concept.definitions", message)
    if not hero.concept.archetype.strip():
        message = "The Concept needs an Archetype: what they do, such as Smuggler."
        ledger.todo("no_archetype", "concept.archetype", message)
    for index, step in enumerate(hero.advancements):
        if step.kind is AdvancementKind.DEFINITION:
            path = f"advancements.{index}"
            by_path[path] = tidy(step.name)
            if not step.name.strip():
                message = "A new Definition is still to be chosen."
                ledger.todo("unnamed", f"{path}.name", message, *fixes.for_empty_row(step, path))
    _check_count(ledger, list(by_path))
    return tuple(definition for definition in by_path.values() if definition)


def check_race(ledger: Ledger, hero: Hero) -> None:
    """Check that a group's own race, if it is chosen, is described and named."""
    if hero.race is not Race.CUSTOM:
        return
    be_human = setting("Be human", "race", Race.HUMAN)
    if hero.custom_race is None:
        message = "The group's own race is still to be described."
        ledger.todo("no_race", "custom_race", message, be_human)
    elif not hero.custom_race.name.strip():
        offered = [be_human] if hero.custom_race == RaceEntry() else []
        ledger.todo("unnamed", "custom_race.name", "The race needs a name.", *offered)


def _check_count(ledger: Ledger, paths: list[str]) -> None:
    """`paths` has one for each Definition, even one that is bought and not yet chosen."""
    surplus = paths[MOST_DEFINITIONS:]
    if not surplus:
        return
    label = "Remove the last" if len(surplus) == 1 else f"Remove the last {len(surplus)}"
    message = f"There are {len(paths)} Definitions, and the most is {MOST_DEFINITIONS}."
    fix = fixes.removing_rows(label, surplus)
    ledger.error("too_many_definitions", paths[-1], message, fix, figure=len(paths))
