"""The followers of a made-up hero."""

from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers.book import MOST_STAT, Stat
from herofolio_rules.games.adventurers.creation.changes import unused_minion_skills
from herofolio_rules.games.adventurers.details import MinionLine
from herofolio_rules.games.adventurers.ideas.draft import HeroDraft
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Minion, Relic, Skill, Stats
from herofolio_rules.games.adventurers.skills import skill_identity
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED

# Each Stat gets about this part of what the one before it gets.
_FALL = 0.5


def add_followers(draft: HeroDraft) -> Hero:
    """Give each Minion/Relic Skill its row: an unnamed one, or else a follower of ours."""
    hero = draft.character
    unused = unused_minion_skills(hero, draft.development.skills)
    waiting = [skill.focus for skill in unused if skill.focus]
    for key in ("minions", "relics"):
        rows: list[Minion | Relic] = list(edits.get(hero, key))
        for index, row in enumerate(rows):
            if waiting and not row.name.strip():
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


def _train(draft: HeroDraft, line: MinionLine) -> Minion:
    minion = line.minion
    points = draft.left(line.budget_keys["stat_points"])
    minion = edits.put(minion, "stats", _spend_points(draft.rng, minion.stats, points))
    if minion.hirelings:
        points = draft.left(line.budget_keys["hireling_stat_points"])
        stats = _spend_points(draft.rng, minion.hirelings.stats, points)
        minion = edits.put(minion, "hirelings.stats", stats)
    return edits.put(minion, "skills", _choose_skills(draft, line))


def _spend_points(rng: Random, stats: Stats, points: int) -> Stats:
    order = inventing.shuffled(rng, [stat.value for stat in Stat])
    shares = spreading.shares(rng, order, _FALL)
    scores, _ = spreading.spread_stats(dict(stats), points, shares, lambda _: MOST_STAT, unset=0)
    return Stats(**scores)


def _choose_skills(draft: HeroDraft, line: MinionLine) -> tuple[Skill, ...]:
    """A follower's Skills, with the blank and missing ones taken from our followers'."""
    usual = dict.fromkeys(skill for follower in draft.followers for skill in follower.skills)
    spare = [skill for skill in usual if skill_identity(skill.name) not in line.development.known]
    missing = min(draft.left(line.budget_keys["skill_picks"]), len(spare))
    rows = [*line.minion.skills, *(Skill() for _ in range(missing))]
    for index, row in enumerate(rows):
        if spare and not row.name.strip():
            rows[index] = edits.put(row, "name", spare.pop(0).name)
    return tuple(rows)
