"""Finishing an Adventurers! hero by chance.

Each step takes the draft, and returns the hero as it would be with that part filled in.
"""

from collections.abc import Sequence
from functools import partial
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import AdvancementKind, Race
from herofolio_rules.games.adventurers.ideas import followers, gear, skills, stats
from herofolio_rules.games.adventurers.ideas.draft import HeroDraft
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import RaceEntry
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.dealing import deal


def finish(character: Hero, rng: Random, packs: Sequence[Pack]) -> Hero:
    """Fill in whatever the player has left open, and keep all that they chose."""
    draft = HeroDraft(character, rng, packs)
    steps = (
        _choose_name,
        _describe_race,
        _choose_concept,
        skills.finish_skill_rows,
        stats.spend_stat_points,
        skills.spend_skill_picks,
        stats.spend_point_buy,
        skills.finish_skill_rows,  # Again, now that an advancement has Skills to raise.
        followers.add_followers,
        followers.train_followers,
        followers.describe_crafted_relics,
        followers.choose_creatures,
        followers.train_creatures,
        gear.choose_weapons,
        gear.choose_armor,
        gear.choose_items,
        gear.buy_rations,
    )
    return draft.finish(*(partial(step, draft) for step in steps))


def _choose_name(draft: HeroDraft) -> Hero:
    return inventing.with_name(draft.character, draft.rng)


def _describe_race(draft: HeroDraft) -> Hero:
    hero = draft.character
    if hero.race is not Race.CUSTOM:
        return hero
    if hero.custom_race is None:
        race = draft.take(categories.RACES) or RaceEntry(price=0)
        hero = edits.put(hero, "custom_race", race)
    return inventing.with_text(hero, "custom_race.name", "Outlander")


def _choose_concept(draft: HeroDraft) -> Hero:
    calling = draft.calling
    hero = inventing.with_text(draft.character, "concept.archetype", calling.title)
    hero = _with_definitions(draft, hero)
    story = draft.rng.choice(calling.stories)
    # A calling's story wouldn't suit an Archetype that the player wrote.
    suits = folded(hero.concept.archetype) == folded(calling.title)
    return inventing.with_story(hero, draft.rng, story if suits else "")


def _with_definitions(draft: HeroDraft, hero: Hero) -> Hero:
    """Choose the first Definition, and any that was bought and left blank."""
    taken = {folded(word) for word in draft.evaluation.details.definitions}
    unused = [word for word in draft.words.definitions if folded(word) not in taken]
    if unused and not any(word.strip() for word in hero.concept.definitions):
        first = deal(draft.rng, "definitions", unused)
        unused.remove(first)
        hero = edits.put(hero, "concept.definitions", (first,))
    unused = inventing.shuffled(draft.rng, unused)
    steps = list(hero.advancements)
    for index, step in enumerate(steps):
        if unused and step.kind is AdvancementKind.DEFINITION and not step.name.strip():
            steps[index] = edits.put(step, "name", unused.pop())
    return edits.put(hero, "advancements", tuple(steps))
