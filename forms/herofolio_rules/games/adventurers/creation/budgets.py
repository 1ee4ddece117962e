"""Stat points, Skill picks and Exp: what grants each, and what it is spent on."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Level, Line
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import AdvancementKind, Method, Stat
from herofolio_rules.games.adventurers.creation import fixes
from herofolio_rules.games.adventurers.creation.learning import describe_skill
from herofolio_rules.games.adventurers.details import Development
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import RaceEntry, Skill, Stats
from herofolio_rules.text.wording import numeral, tidy

_EXP_RULING = "Stats are priced point by point, and each Definition after the first costs 1."
_RACE_RULING = f"A race costs {book.STAT_POINT_EXP} Exp for each Stat point of its price."


def stat_lines(stats: Stats) -> list[Line]:
    """What Stat points were spent on."""
    return [Line(stat.label, score) for stat, score in stats.scores().items()]


def pick_lines(skills: tuple[Skill, ...]) -> list[Line]:
    """What Skill picks were spent on."""
    return [Line(_title(skill), book.skill_picks(skill.advanced)) for skill in skills]


def purchase_lines(development: Development) -> list[Line]:
    """What Exp was spent on in advancement."""
    return [Line(purchase.label, purchase.price) for purchase in development.purchases]


def creation_prices(hero: Hero) -> dict[Stat, int]:
    """What one more point of each Stat costs at creation, in Stat points or in Exp."""
    if hero.method is Method.STANDARD:
        return dict.fromkeys(Stat, 1)
    return {
        stat: book.stat_cost(score + 1) - book.stat_cost(score)
        for stat, score in hero.stats.scores().items()
    }


def write_stat_points(
    ledger: Ledger, hero: Hero, race: RaceEntry, development: Development
) -> None:
    """Write the standard method's budget for Stats."""
    granted = [Line("Standard method", book.STAT_POINTS), *_option_lines(hero, race, rate=1)]
    points = ledger.budget("stat_points", "Stat points", granted, stat_lines(hero.stats))
    offered = fixes.for_stat_points(
        points.left, "stats", hero.stats, development.scores, development.ranges
    )
    ledger.balance(points, "stats", "Stat point", if_over=offered, if_under=offered)


def write_skill_picks(ledger: Ledger, hero: Hero) -> None:
    """Write the standard method's budget for Skills."""
    granted = [Line("Standard method", book.SKILL_PICKS)]
    picks = ledger.budget("skill_picks", "Skill picks", granted, pick_lines(hero.skills))
    offered = fixes.for_skill_picks(picks.left, "skills", hero.skills)
    ledger.balance(picks, "skills", "Skill pick", if_over=offered)


def write_exp(ledger: Ledger, hero: Hero, race: RaceEntry, development: Development) -> Budget:
    """Write the budget of Exp, which under point buy also pays for creation, and return it."""
    granted: list[Line] = []
    spending: list[Line] = []
    ruling = _EXP_RULING
    if hero.method is Method.POINT_BUY:
        granted.append(Line("Point buy", book.POINT_BUY_EXP))
        granted += _option_lines(hero, race, rate=book.STAT_POINT_EXP)
        spending += _point_buy_lines(hero)
        if race.price:
            ruling = f"{ruling} {_RACE_RULING}"
        if not (hero.skills or hero.advancements or any(hero.stats.scores().values())):
            ledger.todo("nothing_bought", "stats", "Spend Exp on Stats and Skills to begin.")
    granted.append(Line("Earned in play", hero.exp_earned))
    spending += _definition_lines(hero)
    spending += purchase_lines(development)
    exp = ledger.budget("exp", "Exp", granted, spending, ruling)
    ledger.within("exp_earned", "The Exp earned", hero.exp_earned)
    offered = fixes.for_exp(exp.left, "advancements", development.purchases)
    ledger.balance(exp, _exp_field(hero), "Exp", "Exp", unspent=Level.NOTE, if_over=offered)
    return exp


def exp_left_after_each(exp: Budget, development: Development) -> tuple[int, ...]:
    """The Exp that was left after each advancement."""
    left = exp.left + development.exp_spent
    amounts = []
    for purchase in development.purchases:
        left -= purchase.price
        amounts.append(left)
    return tuple(amounts)


def _exp_field(hero: Hero) -> str:
    """Where the player is most likely to be spending."""
    if hero.advancements or hero.exp_earned or hero.house_rules.awards:
        return "advancements"
    return "stats" if hero.method is Method.POINT_BUY else "concept.definitions"


def _option_lines(hero: Hero, race: RaceEntry, rate: int) -> list[Line]:
    """What wealth and race take from a budget, at `rate` for each Stat point of their price."""
    return [
        Line(hero.wealth.label, -rate * hero.wealth.price),
        Line(tidy(race.name) or "Race", -rate * race.price),
    ]


def _point_buy_lines(hero: Hero) -> list[Line]:
    stats = [
        Line(f"{stat.label} {numeral(score)}", book.stat_cost(score))
        for stat, score in hero.stats.scores().items()
    ]
    return stats + [Line(_title(skill), book.skill_cost(skill.advanced)) for skill in hero.skills]


def _definition_lines(hero: Hero) -> list[Line]:
    """The first Definition is free, and each further one costs Exp."""
    definitions = [tidy(word) for word in hero.concept.definitions if word.strip()]
    price = book.PRICES[AdvancementKind.DEFINITION]
    return [Line(f"Definition: {definition}", price) for definition in definitions[1:]]


def _title(skill: Skill) -> str:
    title = describe_skill(skill).title
    return f"Advanced {title}" if skill.advanced else title
