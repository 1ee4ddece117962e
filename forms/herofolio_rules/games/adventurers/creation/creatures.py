"""Creatures that are summoned, illusory, reshaped or found through Connections."""

from collections.abc import Iterator

from herofolio_rules.evaluation.fixes import removing
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Line
from herofolio_rules.evaluation.row_keys import KeyEndings
from herofolio_rules.games.adventurers import book, spheres
from herofolio_rules.games.adventurers.book import CreatureAllowance, CreatureKind
from herofolio_rules.games.adventurers.creation import budgets, fixes, values
from herofolio_rules.games.adventurers.creation.companion_ledger import (
    SKILL_PICKS,
    STAT_POINTS,
    CompanionLedger,
)
from herofolio_rules.games.adventurers.creation.development import Whose, develop
from herofolio_rules.games.adventurers.creation.powers import ILLUSION_ENDURANCE
from herofolio_rules.games.adventurers.details import CreatureLine, Development
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Creature
from herofolio_rules.games.adventurers.races import HUMAN
from herofolio_rules.games.adventurers.skills import CONNECTIONS, POWER
from herofolio_rules.text.wording import tidy

# The Sphere that brings each kind. A contact comes from Advanced Connections.
SPHERE_FOR = {
    CreatureKind.SUMMONED: spheres.SUMMONING,
    CreatureKind.ILLUSION: spheres.ILLUSION,
    CreatureKind.RESHAPED: spheres.TRANSMUTATION,
}


def kinds_open_to(hero: Development) -> list[CreatureKind]:
    """The kinds of creature that the hero's Skills can bring."""
    kinds = [kind for kind, sphere in SPHERE_FOR.items() if hero.has(POWER, sphere.name)]
    if hero.has_advanced(CONNECTIONS):
        kinds.append(CreatureKind.CONTACT)
    return kinds


def allowance(creature: Creature) -> CreatureAllowance | None:
    """What it is built from. None for a reshaped one, whose points come from what it was."""
    if creature.kind is CreatureKind.RESHAPED:
        return None
    if creature.kind is CreatureKind.CONTACT:
        return book.CONTACT
    return book.SUMMONED[creature.difficulty]


def write_creatures(ledger: Ledger, hero: Hero, of_hero: Development) -> Iterator[CreatureLine]:
    """Write each creature's values and budgets, under keys such as `creature_attack:Wolf`."""
    endings, kinds = KeyEndings(), kinds_open_to(of_hero)
    for index, creature in enumerate(hero.creatures):
        field = f"creatures.{index}"
        own = CompanionLedger(
            ledger, "creature", creature.name, endings.for_next_row(creature.name)
        )
        development = develop(
            ledger, creature, HUMAN, Whose(f"{field}.", f"{own.name_in_messages}’s ")
        )
        _define_values(own, creature, field, development)
        _write_budgets(own, creature, field, development)
        _check_creature(ledger, creature, field, own.name_in_messages)
        if creature.kind not in kinds:
            _report_no_skill(ledger, creature, field, own.name_in_messages)
        yield CreatureLine(creature, development, own.value_keys, own.budget_keys)


def _define_values(
    own: CompanionLedger, creature: Creature, field: str, development: Development
) -> None:
    stats = values.define_stats(own.define, f"{field}.stats", creature.stats, development)
    if creature.kind is CreatureKind.ILLUSION:
        own.define("endurance", "Endurance", ILLUSION_ENDURANCE)
    else:
        values.define_endurance(own.define, stats)
    values.define_reflexes(own.define, stats, values.HeroOrMinion(development))
    values.define_attack(own.define, stats, f"{field}.attack")


def _write_budgets(
    own: CompanionLedger, creature: Creature, field: str, development: Development
) -> None:
    allowed = allowance(creature)
    if allowed is None:
        return
    source, stats, path = f"{creature.kind.label} creature", creature.stats, f"{field}.stats"
    points = own.budget(STAT_POINTS, [Line(source, allowed.stat_points)], budgets.stat_lines(stats))
    offered = fixes.for_stat_points(
        points.left, path, stats, development.scores, development.ranges
    )
    own.balance(STAT_POINTS, points, path, offered)

    abilities = [Line(tidy(ability), 1) for ability in creature.abilities if ability.strip()]
    spending = [*budgets.pick_lines(creature.skills), *abilities]
    picks = own.budget(SKILL_PICKS, [Line(source, allowed.skill_picks)], spending)
    path = f"{field}.skills"
    own.balance(SKILL_PICKS, picks, path, fixes.for_skill_picks(picks.left, path, creature.skills))


def _check_creature(ledger: Ledger, creature: Creature, field: str, name: str) -> None:
    if not creature.name.strip():
        offered = []
        if creature == Creature(kind=creature.kind):
            offered.append(removing("Remove the empty row", field))
        ledger.todo("unnamed", f"{field}.name", "A creature needs a name.", *offered)
    ledger.within(f"{field}.attack.range", "The range", creature.attack.range)
    if creature.kind is CreatureKind.RESHAPED and (creature.skills or creature.abilities):
        message = f"{name} is reshaped, which gives it only Stat points: ask the GM about the rest."
        ledger.note("reshaped_skills", f"{field}.skills", message)


def _report_no_skill(ledger: Ledger, creature: Creature, field: str, name: str) -> None:
    sphere = SPHERE_FOR.get(creature.kind)
    needed = f"the Power of {sphere.name}" if sphere else "Advanced Connections"
    ledger.note(
        "no_creature_skill", f"{field}.kind", f"{name} takes {needed}, which the hero lacks."
    )
