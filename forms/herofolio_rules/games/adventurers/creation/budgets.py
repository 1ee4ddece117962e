"""Stat points, Skill picks and Exp: what grants each, and what it is spent on."""

from collections.abc import Iterator

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Level, Line
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import AdvancementKind, Method, Stat
from herofolio_rules.games.adventurers.creation.progress import as_known
from herofolio_rules.games.adventurers.details import Progress
from herofolio_rules.games.adventurers.model import AdventurersCharacter, RaceEntry, Skill, Stats
from herofolio_rules.text.wording import numeral, tidy

_EXP = "Stats are priced point by point, and each Definition after the first costs 1."
_RACE = f" A race costs {book.STAT_POINT_EXP} Exp for each Stat point of its price."


def stat_lines(stats: Stats) -> list[Line]:
    return [Line(key.title(), score) for key, score in stats]


def pick_lines(skills: tuple[Skill, ...]) -> list[Line]:
    return [Line(_title(skill), book.skill_picks(skill.advanced)) for skill in skills]


def purchase_lines(progress: Progress) -> list[Line]:
    return [Line(purchase.label, purchase.price) for purchase in progress.purchases]


def creation_prices(character: AdventurersCharacter) -> dict[Stat, int]:
    if character.method is Method.STANDARD:
        return dict.fromkeys(Stat, 1)
    return {
        Stat(k): book.stat_cost(score + 1) - book.stat_cost(score) for k, score in character.stats
    }


def write_budgets(
    ledger: Ledger, character: AdventurersCharacter, race: RaceEntry, progress: Progress
) -> Budget:
    """Returns the Exp."""
    granted: list[Line] = []
    spending: list[Line] = []
    ruling = _EXP
    if character.method is Method.STANDARD:
        _write_standard(ledger, character, race)
    else:
        granted.append(Line("Point buy", book.POINT_BUY_EXP))
        granted += _options(character, race, book.STAT_POINT_EXP)
        spending += _point_buy(character)
        ruling += _RACE if race.price else ""
        if not (character.skills or character.advancements or any(n for _, n in character.stats)):
            ledger.todo("nothing_bought", "stats", "Spend Exp on Stats and Skills to begin.")
    further = [tidy(word) for word in character.concept.definitions if word.strip()][1:]
    price = book.PRICES[AdvancementKind.DEFINITION]
    spending += [Line(f"Definition: {definition}", price) for definition in further]
    granted.append(Line("Earned in play", character.exp_earned))
    exp = ledger.budget("exp", "Exp", granted, [*spending, *purchase_lines(progress)], ruling)
    ledger.within("exp_earned", "The Exp earned", character.exp_earned)
    ledger.balance(exp, _exp_field(character), "Exp", "Exp", unspent=Level.NOTE)
    return exp


def _exp_field(character: AdventurersCharacter) -> str:
    """Where the player is most likely to be spending."""
    if character.advancements or character.exp_earned:
        return "advancements"
    return "stats" if character.method is Method.POINT_BUY else "concept.definitions"


def _write_standard(ledger: Ledger, character: AdventurersCharacter, race: RaceEntry) -> None:
    points = ledger.budget(
        "stat_points",
        "Stat points",
        [Line("Standard method", book.STAT_POINTS), *_options(character, race, 1)],
        stat_lines(character.stats),
    )
    ledger.balance(points, "stats", "Stat point")
    picks = ledger.budget(
        "skill_picks",
        "Skill picks",
        [Line("Standard method", book.SKILL_PICKS)],
        pick_lines(character.skills),
    )
    ledger.balance(picks, "skills", "Skill pick")


def _options(character: AdventurersCharacter, race: RaceEntry, rate: int) -> Iterator[Line]:
    yield Line(character.wealth.label, -rate * character.wealth.price)
    yield Line(tidy(race.name) or "Race", -rate * race.price)


def _point_buy(character: AdventurersCharacter) -> Iterator[Line]:
    for key, score in character.stats:
        yield Line(f"{key.title()} {numeral(score)}", book.stat_cost(score))
    for skill in character.skills:
        yield Line(_title(skill), book.skill_cost(skill.advanced))


def _title(skill: Skill) -> str:
    title = as_known(skill).title
    return f"Advanced {title}" if skill.advanced else title
