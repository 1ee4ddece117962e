"""The followers, relics and creatures of a made-up hero."""

from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import MOST_STAT, Difficulty, Stat
from herofolio_rules.games.adventurers.creation.changes import unused_minion_skills
from herofolio_rules.games.adventurers.creation.creatures import kinds_open_to
from herofolio_rules.games.adventurers.details import CreatureLine, MinionLine
from herofolio_rules.games.adventurers.ideas.draft import HeroDraft
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import (
    Creature,
    Minion,
    Relic,
    Skill,
    Stats,
    is_crafted,
)
from herofolio_rules.games.adventurers.skills import skill_identity
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED, fill_unnamed_rows

# Each Stat gets about this part of what the one before it gets.
_FALL = 0.5
_CRAFTED_TASKS = {Stat.STRENGTH: "lifting", Stat.AGILITY: "climbing", Stat.MIND: "haggling"}


def add_followers(draft: HeroDraft) -> Hero:
    """Give each Minion/Relic Skill its row: an unnamed one, or else a follower of ours."""
    hero = draft.character
    unused = unused_minion_skills(hero, draft.development.skills)
    waiting = [skill.focus for skill in unused if skill.focus]
    for key in ("minions", "relics"):
        rows: list[Minion | Relic] = list(edits.get(hero, key))
        for index, row in enumerate(rows):
            if waiting and not row.name.strip() and not is_crafted(row):
                rows[index] = edits.put(row, "name", waiting.pop(0))
        hero = edits.put(hero, key, tuple(rows))
    ours = [follower for follower in draft.followers if follower.name in waiting]
    return edits.append(hero, "minions", *ours)


def train_followers(draft: HeroDraft) -> Hero:
    """Spend each follower's Stat points and Skill pick, and its hirelings' Stat points."""
    minions = list(draft.character.minions)
    for index, line in enumerate(draft.evaluation.details.minions[:MOST_ADDED]):
        minions[index] = _train(draft, line)
    return edits.put(draft.character, "minions", tuple(minions))


def describe_crafted_relics(draft: HeroDraft) -> Hero:
    """Give each relic from Crafting the name and the task that it lacks."""
    hero = draft.character
    for index, relic in enumerate(hero.relics[:MOST_ADDED]):
        if relic.crafted:
            hero = inventing.with_text(hero, f"relics.{index}.name", "Lucky Charm")
            task = _CRAFTED_TASKS[relic.crafted.stat]
            hero = inventing.with_text(hero, f"relics.{index}.crafted.task", task)
    return hero


def choose_creatures(draft: HeroDraft) -> Hero:
    """Fill the unnamed creatures, or give one to a new hero whose Skills can bring it."""
    hero = draft.character

    def make(row: Creature) -> Creature | None:
        def fits(creature: Creature) -> bool:
            return creature.kind is row.kind and creature.difficulty is Difficulty.ORDINARY

        return draft.take(categories.CREATURES, (), hero.creatures, fits)

    if draft.began_without_gear and not hero.creatures:
        found = [make(Creature(kind=kind)) for kind in kinds_open_to(draft.development)]
        return edits.append(hero, "creatures", *filter(None, found))
    return fill_unnamed_rows(hero, "creatures", "Strange Beast", make, "kind")


def train_creatures(draft: HeroDraft) -> Hero:
    """Spend each creature's Stat points and Skill picks."""
    creatures = list(draft.character.creatures)
    for index, line in enumerate(draft.evaluation.details.creatures[:MOST_ADDED]):
        if line.budget_keys:
            points = draft.left(line.budget_keys["stat_points"])
            stats = _spend_points(draft.rng, line.creature.stats, points)
            skills = _choose_skills(draft, line, line.creature.skills)
            creatures[index] = edits.revised(line.creature, stats=stats, skills=skills)
    return edits.put(draft.character, "creatures", tuple(creatures))


def _train(draft: HeroDraft, line: MinionLine) -> Minion:
    minion = line.minion
    points = draft.left(line.budget_keys["stat_points"])
    minion = edits.put(minion, "stats", _spend_points(draft.rng, minion.stats, points))
    if minion.hirelings:
        points = draft.left(line.budget_keys["hireling_stat_points"])
        stats = _spend_points(draft.rng, minion.hirelings.stats, points)
        minion = edits.put(minion, "hirelings.stats", stats)
    return edits.put(minion, "skills", _choose_skills(draft, line, minion.skills))


def _spend_points(rng: Random, stats: Stats, points: int) -> Stats:
    order = inventing.shuffled(rng, [stat.value for stat in Stat])
    shares = spreading.shares(rng, order, _FALL)
    scores, _ = spreading.spread_stats(dict(stats), points, shares, lambda _: MOST_STAT, unset=0)
    return Stats(**scores)


def _choose_skills(
    draft: HeroDraft, line: MinionLine | CreatureLine, chosen: tuple[Skill, ...]
) -> tuple[Skill, ...]:
    """The Skills `chosen`, with the blank and missing ones taken from our followers'."""
    usual = dict.fromkeys(skill for follower in draft.followers for skill in follower.skills)
    spare = [skill for skill in usual if skill_identity(skill.name) not in line.development.known]
    missing = min(draft.left(line.budget_keys["skill_picks"]), len(spare))
    rows = [*chosen, *(Skill() for _ in range(missing))]
    for index, row in enumerate(rows):
        if spare and not row.name.strip():
            rows[index] = edits.put(row, "name", spare.pop(0).name)
    return tuple(rows)
