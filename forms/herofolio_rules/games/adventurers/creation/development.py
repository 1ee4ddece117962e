"""Following a hero or a Minion from creation through each advancement, in order."""

from collections import Counter

from herofolio_rules import limits
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.adventurers.book import PRICES, AdvancementKind, Stat, stat_price
from herofolio_rules.games.adventurers.creation import fixes
from herofolio_rules.games.adventurers.creation.learning import SkillLearner
from herofolio_rules.games.adventurers.details import Development, Purchase
from herofolio_rules.games.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Creature,
    Minion,
    RaceEntry,
    Stats,
)
from herofolio_rules.games.adventurers.races import StatRange, shifted_range
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral, tidy

_STAT_RAISED = {AdvancementKind(stat.value): stat for stat in Stat}


@record
class Whose:
    """Whose Stats and Skills are being checked."""

    # What begins the path of each of their fields: `minions.0.`.
    prefix: str
    # What goes before the name of a Stat in a message: `“Rex”’s `.
    possessive: str


THE_HEROS = Whose(prefix="", possessive="")


def develop(
    ledger: Ledger,
    who: AdventurersCharacter | Minion | Creature,
    race: RaceEntry,
    whose: Whose = THE_HEROS,
) -> Development:
    """Work out the Stats and Skills that `who` has now, and report any problem on the way."""
    ranges = check_stats(ledger, who.stats, race, whose)
    scores = who.stats.scores()
    learner = SkillLearner(ledger, who, whose.prefix)
    for index, skill in enumerate(who.skills):
        learner.learn(skill, f"{whose.prefix}skills.{index}", skill.advanced)

    purchases = []
    # For each Stat, the paths of the advancements that raised it.
    raises: dict[Stat, list[str]] = {}
    for index, step in enumerate(who.advancements):
        field = f"{whose.prefix}advancements.{index}"
        if stat := _STAT_RAISED.get(step.kind):
            price = stat_price(scores[stat])
            scores[stat] += 1
            purchases.append(Purchase(f"{stat.label} to {numeral(scores[stat])}", price))
            raises.setdefault(stat, []).append(field)
        else:
            purchases.append(Purchase(_apply(learner, step, field), PRICES[step.kind]))
    for stat, fields in raises.items():
        name = f"{whose.possessive}{stat.label}"
        _check_raised_stat(ledger, name, scores[stat], ranges[stat].most, fields)

    stat_prices = {
        kind: stat_price(scores[stat])
        for kind, stat in _STAT_RAISED.items()
        if scores[stat] < ranges[stat].most
    }
    bought = Counter(step.kind for step in who.advancements)
    prices = stat_prices | PRICES
    return Development(scores, ranges, bought, learner.known, tuple(purchases), prices)


def check_stats(
    ledger: Ledger, stats: Stats, race: RaceEntry, whose: Whose
) -> dict[Stat, StatRange]:
    """Check the Stats at creation, and return their ranges."""
    ranges, shifts = {}, race.shifts.scores()
    for stat, score in stats.scores().items():
        least, most = map(_storable, shifted_range(shifts[stat]))
        label = f"{whose.possessive}{stat.label} at creation"
        ledger.within(f"{whose.prefix}stats.{stat}", label, score, least, most)
        ranges[stat] = StatRange(least, most)
    return ranges


def _storable(number: int) -> int:
    """A group's own race could shift a range past what a file can hold, and a fix with it."""
    return max(-limits.NUMBER, min(number, limits.NUMBER))


def _apply(learner: SkillLearner, step: Advancement, field: str) -> str:
    """Apply an advancement that isn't a Stat's, and return its label."""
    match step.kind:
        case AdvancementKind.SKILL:
            return learner.learn(step, field, advanced=False).title
        case AdvancementKind.ADVANCED_SKILL:
            return f"Advanced {learner.advance(step, field).title}"
        case AdvancementKind.DEFINITION:
            return f"Definition: {tidy(step.name) or 'not chosen'}"
    return f"+1 {step.kind.label}"


def _check_raised_stat(
    ledger: Ledger, name: str, reached: int, most: int, fields: list[str]
) -> None:
    """`fields` are the paths of the advancements that raised the Stat called `name`."""
    if reached <= most:
        return
    surplus = fields[-(reached - most) :]
    label = "Remove that advancement" if len(surplus) == 1 else f"Remove the last {len(surplus)}"
    message = f"Advancement takes {name} to {numeral(reached)}; the most is {numeral(most)}."
    fix = fixes.removing_rows(label, surplus)
    ledger.error("advanced_too_far", fields[-1], message, fix, figure=reached)
