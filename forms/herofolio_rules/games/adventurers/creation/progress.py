"""Following a hero or a Minion from creation through each advancement, in order."""

from collections import Counter
from dataclasses import replace

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.adventurers.book import PRICES, AdvancementKind, Stat, stat_price
from herofolio_rules.games.adventurers.details import KnownSkill, Progress, Purchase
from herofolio_rules.games.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Minion,
    RaceEntry,
    Skill,
    Stats,
)
from herofolio_rules.games.adventurers.races import stat_range
from herofolio_rules.games.adventurers.skills import POWER, book_skill, identity
from herofolio_rules.text.wording import numeral, quoted, tidy

_Known = dict[tuple[str, str], KnownSkill]
_STATS = {AdvancementKind(stat.value): stat for stat in Stat}


def follow(
    ledger: Ledger,
    who: AdventurersCharacter | Minion,
    race: RaceEntry,
    path: str = "",
    whose: str = "",
) -> Progress:
    """For a Minion, `path` begins every field and `whose` a Stat's name in a message."""
    ranges = check_stats(ledger, who.stats, race, path, whose)
    scores = {stat: getattr(who.stats, stat) for stat in _STATS.values()}
    known: _Known = {}
    for index, skill in enumerate(who.skills):
        _learn(ledger, known, skill, f"{path}skills.{index}", skill.advanced)
    purchases: list[Purchase] = []
    last_step: dict[Stat, str] = {}
    for index, step in enumerate(who.advancements):
        field = f"{path}advancements.{index}"
        if stat := _STATS.get(step.kind):
            price = stat_price(scores[stat])
            scores[stat] += 1
            label, last_step[stat] = f"{stat.label} to {numeral(scores[stat])}", field
        else:
            price, label = PRICES[step.kind], _apply(ledger, known, step, field)
        purchases.append(Purchase(label, price, price + (purchases[-1].running if index else 0)))
    for stat, field in last_step.items():
        reached, most = scores[stat], ranges[stat][1]
        if reached > most:
            message = (
                f"Advancement takes {whose}{stat.label} to {numeral(reached)}; "
                f"the most is {numeral(most)}."
            )
            fixes = [removing("Remove that advancement", field)] * (reached == most + 1)
            ledger.error("advanced_too_far", field, message, *fixes, figure=reached)
    prices = {k: stat_price(scores[s]) for k, s in _STATS.items() if scores[s] < ranges[s][1]}
    bought = Counter(step.kind for step in who.advancements)
    return Progress(scores, ranges, bought, known, tuple(purchases), prices | PRICES)


def check_stats(
    ledger: Ledger, stats: Stats, race: RaceEntry, path: str, whose: str
) -> dict[Stat, tuple[int, int]]:
    """Check the Stats at creation, and return their ranges."""
    ranges = {}
    for stat in _STATS.values():
        # A custom race could shift a range past what a file can hold, and a fix with it.
        least, most = (max(-limits.NUMBER, min(n, limits.NUMBER)) for n in stat_range(race, stat))
        label = f"{whose}{stat.label} at creation"
        ledger.within(f"{path}stats.{stat}", label, getattr(stats, stat), least, most)
        ranges[stat] = (least, most)
    return ranges


def as_known(row: Skill | Advancement, field: str = "", advanced: bool = False) -> KnownSkill:
    book, focus = book_skill(row.name), tidy(row.focus)
    if book is None:
        effects = row.basic_effect.strip(), row.advanced_effect.strip()
        limitation = row.limitation.strip()
        return KnownSkill(tidy(row.name), focus, advanced, limitation, *effects, None, field)
    same = folded(focus)
    focus = next((f for f in book.focuses if f.casefold() == same), focus) if book.focus else ""
    limitation = row.limitation.strip() if book is POWER else ""
    return KnownSkill(
        book.name, focus, advanced, limitation, book.basic, book.advanced, book, field
    )


def _apply(ledger: Ledger, known: _Known, step: Advancement, field: str) -> str:
    """Apply an advancement that isn't a Stat's, and return its label."""
    match step.kind:
        case AdvancementKind.SKILL:
            return _learn(ledger, known, step, field, advanced=False).title
        case AdvancementKind.ADVANCED_SKILL:
            return f"Advanced {_advance(ledger, known, step, field).title}"
        case AdvancementKind.DEFINITION:
            return f"Definition: {tidy(step.name) or 'not chosen'}"
    return f"+1 {step.kind.label}"


def _learn(
    ledger: Ledger, known: _Known, row: Skill | Advancement, field: str, advanced: bool
) -> KnownSkill:
    skill, same = as_known(row, field, advanced), identity(row.name, row.focus)
    if not skill.name:
        ledger.todo("unnamed", f"{field}.name", "A Skill is still to be chosen.")
        return skill
    _check_focus(ledger, skill)
    if first := known.get(same):
        message = f"{quoted(skill.title)} is taken more than once."
        if skill.book and skill.book.focus:
            message += " Taking it again needs another focus."
        ledger.error("repeated", f"{field}.name", message, removing("Remove this one", field))
        known[same] = replace(first, advanced=first.advanced or advanced)
    else:
        known[same] = skill
    return skill


def _advance(ledger: Ledger, known: _Known, step: Advancement, field: str) -> KnownSkill:
    same, remove = identity(step.name, step.focus), removing("Remove that advancement", field)
    basic = known.get(same)
    if basic is None:
        # It counts all the same, so that it is on the sheet if the GM allows it.
        skill = _learn(ledger, known, step, field, advanced=True)
        if skill.name:
            ledger.error(
                "no_basic_skill",
                f"{field}.name",
                f"{quoted(skill.title)} must be learned as a Basic Skill before it is Advanced.",
                setting("Buy it as a Basic Skill", f"{field}.kind", AdvancementKind.SKILL),
                remove,
            )
        return skill
    if basic.advanced:
        message = f"{quoted(basic.title)} is already Advanced."
        ledger.error("repeated", f"{field}.name", message, remove)
    effect = basic.advanced_effect or step.advanced_effect.strip()
    known[same] = replace(basic, advanced=True, advanced_effect=effect)
    return basic


def _check_focus(ledger: Ledger, skill: KnownSkill) -> None:
    book, field = skill.book, f"{skill.field}.focus"
    if book is None or not book.focus:
        return
    if not skill.focus:
        ledger.todo("no_focus", field, f"{book.name} needs a focus: {book.focus}.")
    elif book.focuses and skill.focus not in book.focuses:
        message = f"{quoted(skill.focus)} isn't in the book's list for {book.name}: ask the GM."
        ledger.note("own_focus", field, message)
