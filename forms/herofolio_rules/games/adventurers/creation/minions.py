"""Followers, hirelings and relics, each tied by its name to a Minion/Relic Skill."""

from collections.abc import Iterable, Iterator

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import adding, removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix, Level, Line
from herofolio_rules.formulas.tree import Formula, Stored, ValueOf
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import AdvancementKind, Stat
from herofolio_rules.games.adventurers.creation.budgets import (
    pick_lines,
    purchase_lines,
    stat_lines,
)
from herofolio_rules.games.adventurers.creation.figures import (
    Owner,
    define_combat,
    define_endurance,
    define_stats,
)
from herofolio_rules.games.adventurers.creation.progress import check_stats, follow
from herofolio_rules.games.adventurers.details import KnownSkill, MinionLine, Progress, RelicLine
from herofolio_rules.games.adventurers.keys import Tags
from herofolio_rules.games.adventurers.model import AdventurersCharacter, Hirelings, Minion, Relic
from herofolio_rules.games.adventurers.races import HUMAN
from herofolio_rules.games.adventurers.skills import MINION_RELIC, SURVIVAL
from herofolio_rules.text.wording import counted, numeral, quoted, tidy

# Each Minion/Relic Skill by its focus, or None once a row has claimed it.
_Unused = dict[str, KnownSkill | None]


class _Page:
    """One Minion's part of the ledger, with keys such as `minion_endurance:Rex`."""

    def __init__(self, ledger: Ledger, name: str, tag: str) -> None:
        self.ledger = ledger
        self.name = quoted(name, "A Minion")
        self.value_keys: dict[str, str] = {}
        self.budget_keys: dict[str, str] = {}
        self._owner, self._tag = tidy(name) or "unnamed Minion", tag

    def value(
        self, short: str, label: str, base: Formula, *bonuses: Formula, ruling: str = ""
    ) -> Formula:
        key = self.value_keys[short] = f"minion_{short}{self._tag}"
        self.ledger.value(key, f"{label} ({self._owner})", base, *bonuses, ruling=ruling)
        return ValueOf(key, label)

    def hireling_value(
        self, short: str, label: str, base: Formula, *bonuses: Formula, ruling: str = ""
    ) -> Formula:
        label = f"A hireling’s {label}"
        return self.value(f"hireling_{short}", label, base, *bonuses, ruling=ruling)

    def budget(
        self,
        short: str,
        unit: tuple[str, str],
        field: str,
        granted: Iterable[Line],
        spending: Iterable[Line],
        unspent: Level = Level.TODO,
    ) -> None:
        key = self.budget_keys[short] = f"minion_{short}{self._tag}"
        label = f"{unit[1][0].upper()}{unit[1][1:]} ({self._owner})"
        budget = self.ledger.budget(key, label, granted, spending)
        left, amount = budget.left, f"{self.name} has {counted(abs(budget.left), *unit)}"
        if left < 0:
            message = f"{amount} too many: {budget.spent} used of {numeral(budget.total)}."
            self.ledger.error(f"minion_{short}_over", field, message, figure=-left)
        elif left > 0:
            message = f"{amount} left to spend."
            self.ledger.report(unspent, f"minion_{short}_under", field, message, figure=left)


def write_minions_and_relics(
    ledger: Ledger, character: AdventurersCharacter, hero: Progress
) -> tuple[tuple[MinionLine, ...], tuple[RelicLine, ...]]:
    unused: _Unused = {folded(s.focus): s for s in hero.skills if s.book is MINION_RELIC}
    minions, tags = [], Tags()
    for index, minion in enumerate(character.minions):
        field = f"minions.{index}"
        skill = _claim(ledger, character, unused, minion.name, field, "Minion")
        page = _Page(ledger, minion.name, tags.next(minion.name))
        minions.append(_write_minion(page, minion, field, skill, hero))
    relics = tuple(
        RelicLine(relic, _claim(ledger, character, unused, relic.name, f"relics.{index}", "relic"))
        for index, relic in enumerate(character.relics)
    )
    room = max(len(minions), len(relics)) < limits.LIST_ITEMS
    for skill in filter(None, unused.values()):
        if skill.focus:
            fixes = (
                adding("Make it a follower", "minions", Minion(name=skill.focus)),
                adding("Make it a relic", "relics", Relic(name=skill.focus)),
            )
            message = f"{quoted(skill.focus)} isn't described yet, as a follower or as a relic."
            ledger.note("undescribed", f"{skill.field}.focus", message, *fixes * room)
    return tuple(minions), relics


def _claim(
    ledger: Ledger,
    character: AdventurersCharacter,
    unused: _Unused,
    name: str,
    field: str,
    kind: str,
) -> KnownSkill | None:
    """The Skill that brings this follower or relic, which no other can then use."""
    if not name.strip():
        ledger.todo("unnamed", f"{field}.name", f"A {kind} needs a name.")
        return None
    if skill := unused.get(folded(name)):
        unused[folded(name)] = None
        return skill
    message = f"{quoted(name)} needs a Minion/Relic Skill of its own, with that name as the focus."
    fixes = [removing(f"Remove the {kind}", field)]
    # A second Skill with the focus of another row would only be a repeat.
    if folded(name) not in unused:
        fixes[:0] = _ways_to_learn(character, name)
    ledger.error("no_minion_skill", f"{field}.name", message, *fixes)
    return None


def _ways_to_learn(character: AdventurersCharacter, focus: str) -> Iterator[Fix]:
    skill = {"name": MINION_RELIC.name, "focus": focus}
    if len(character.skills) < limits.LIST_ITEMS:
        yield adding("Take the Skill", "skills", skill)
    if character.exp_earned and len(character.advancements) < limits.LIST_ITEMS:
        yield adding("Buy it with Exp", "advancements", {"kind": AdvancementKind.SKILL, **skill})


def _write_minion(
    page: _Page, minion: Minion, field: str, skill: KnownSkill | None, hero: Progress
) -> MinionLine:
    ledger, advanced = page.ledger, skill is not None and skill.advanced
    progress = follow(ledger, minion, HUMAN, f"{field}.", f"{page.name}’s ")
    stats = define_stats(page.value, f"{field}.stats", minion.stats, progress)
    define_combat(page.value, stats, Owner(progress))
    page.budget(
        "stat_points",
        ("Stat point", "Stat points"),
        f"{field}.stats",
        [Line("A follower", book.MINION_STAT_POINTS)],
        stat_lines(minion.stats),
    )
    page.budget(
        "skill_picks",
        ("Skill pick", "Skill picks"),
        f"{field}.skills",
        [Line("A follower", book.MINION_SKILL_PICKS)],
        pick_lines(minion.skills),
    )
    trained = advanced and minion.hirelings is None
    granted = [
        Line("Advanced Minion/Relic", book.ADVANCED_MINION_EXP * trained),
        Line("Advanced Survival", book.BEAST_EXP * (minion.beast and hero.advanced(SURVIVAL))),
    ]
    steps = f"{field}.advancements"
    page.budget("exp", ("Exp", "Exp"), steps, granted, purchase_lines(progress), Level.NOTE)
    for index, step in enumerate(minion.advancements):
        if step.kind in book.HEROES_ONLY:
            fix = removing("Remove that advancement", f"{steps}.{index}")
            message = f"{page.name} is a follower, and has no {step.kind.label} to buy."
            ledger.error("heroes_only", f"{steps}.{index}.kind", message, fix)
    if minion.hirelings:
        _write_hirelings(page, minion.hirelings, f"{field}.hirelings", advanced)
    return MinionLine(minion, skill, progress, page.value_keys, page.budget_keys)


def _write_hirelings(page: _Page, hirelings: Hirelings, field: str, advanced: bool) -> None:
    if not advanced:
        message = "Hirelings come only with the Advanced Minion/Relic Skill."
        page.ledger.error("hirelings_early", field, message, setting("Dismiss them", field, None))
    page.value("hirelings", "Hirelings", (ValueOf("mind") * 2).at_least(0))
    check_stats(page.ledger, hirelings.stats, HUMAN, f"{field}.", "A hireling’s ")
    stats: dict[str, Formula] = {
        stat: Stored(f"{field}.stats.{stat}").named(stat.label) for stat in Stat
    }
    define_endurance(page.hireling_value, stats)
    page.budget(
        "hireling_stat_points",
        ("hireling Stat point", "hireling Stat points"),
        f"{field}.stats",
        [Line("A hireling", book.HIRELING_STAT_POINTS)],
        stat_lines(hirelings.stats),
    )
