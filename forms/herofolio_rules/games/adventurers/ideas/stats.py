"""Spending a made-up hero's Stat points, or the Exp of point buy."""

from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import AdvancementKind, Method, Stat
from herofolio_rules.games.adventurers.ideas.draft import HeroDraft
from herofolio_rules.games.adventurers.ideas.skills import new_skills
from herofolio_rules.games.adventurers.model import Advancement
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.ideas import spreading
from herofolio_rules.ideas.drafting import MOST_ADDED

# Each Stat gets about this part of what the one before it gets: the lower, the more lopsided.
_FALLS = (0.3, 0.4, 0.55, 0.7)
_POINT_BUY_FALL = 0.55
_SKILL_PRICE = book.PRICES[AdvancementKind.SKILL]
_ENDURANCE_PRICE = book.PRICES[AdvancementKind.ENDURANCE]


def spend_stat_points(draft: HeroDraft) -> Hero:
    """Spend the standard method's Stat points, most of them where the calling needs them."""
    shares = spreading.shares(draft.rng, draft.calling.best, draft.rng.choice(_FALLS))
    scores, points = dict(draft.character.stats), draft.left("stat_points")
    most = partial(_most_at_creation, draft)
    scores, _ = spreading.spread_stats(scores, points, shares, most, unset=0)
    return edits.put(draft.character, "stats", scores)


def spend_point_buy(draft: HeroDraft) -> Hero:
    """Spend the Exp of creation on Stats, then Skills, and what is over on Endurance."""
    hero = draft.character
    if hero.method is not Method.POINT_BUY:
        return hero
    # What was earned in play is the player's to save.
    exp = draft.left("exp") - max(hero.exp_earned - draft.development.exp_spent, 0)
    skills_wanted = max(min(book.SKILL_PICKS - len(hero.skills), exp // _SKILL_PRICE), 0)
    for_skills = skills_wanted * _SKILL_PRICE
    scores, unspent = _buy_stats(draft, exp - for_skills)

    exp = max(unspent + for_skills, 0)
    count = exp // _SKILL_PRICE
    if count and exp % _SKILL_PRICE == 1:
        count -= 1  # One Skill fewer leaves no odd point over.
    skills = new_skills(draft, count)
    exp -= len(skills) * _SKILL_PRICE

    steps = min(exp // _ENDURANCE_PRICE, MOST_ADDED)
    endurance = [Advancement(kind=AdvancementKind.ENDURANCE) for _ in range(steps)]
    hero = edits.put(hero, "stats", scores)
    hero = edits.append(hero, "skills", *skills)
    return edits.append(hero, "advancements", *endurance)


def _buy_stats(draft: HeroDraft, exp: int) -> tuple[dict[str, int], int]:
    """Raise the Stats that are still 0. Returns all the scores, and the Exp that is left."""
    scores, now = dict(draft.character.stats), draft.development.scores
    # Raising a Stat under its advancements would change what they cost.
    untouched = [key for key in draft.calling.best if scores[key] == 0 and now[Stat(key)] == 0]
    shares = spreading.shares(draft.rng, untouched, _POINT_BUY_FALL)
    most = partial(_most_at_creation, draft)
    return spreading.spread(scores, exp, shares, most, book.stat_price)


def _most_at_creation(draft: HeroDraft, key: str) -> int:
    """The highest that a Stat can start at, leaving room for its advancements."""
    development, stat = draft.development, Stat(key)
    advancements = development.scores[stat] - draft.character.stats.scores()[stat]
    return development.ranges[stat].most - advancements
