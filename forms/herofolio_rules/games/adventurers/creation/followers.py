"""The values, budgets and problems of one follower and its hirelings."""

from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Fix, Level, Line
from herofolio_rules.formulas.tree import Formula, Stored, ValueOf
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation import budgets, fixes, values
from herofolio_rules.games.adventurers.creation.development import Whose, check_stats, develop
from herofolio_rules.games.adventurers.details import Development, KnownSkill, MinionLine
from herofolio_rules.games.adventurers.model import Hirelings, Minion
from herofolio_rules.games.adventurers.races import HUMAN
from herofolio_rules.games.adventurers.skills import SURVIVAL
from herofolio_rules.text.wording import counted, numeral, quoted, tidy


class _BudgetKind(NamedTuple):
    """One of the budgets that a follower has."""

    short_key: str
    label: str
    # What one of its units is called, and several.
    one: str
    many: str
    # How serious it is to leave some unspent.
    unspent: Level = Level.TODO


_STAT_POINTS = _BudgetKind("stat_points", "Stat points", "Stat point", "Stat points")
_SKILL_PICKS = _BudgetKind("skill_picks", "Skill picks", "Skill pick", "Skill picks")
_EXP = _BudgetKind("exp", "Exp", "Exp", "Exp", Level.NOTE)
_HIRELING_POINTS = _BudgetKind(
    "hireling_stat_points", "Hireling Stat points", "hireling Stat point", "hireling Stat points"
)


class FollowerWriter:
    """Writes one follower into the ledger, under keys such as `minion_endurance:Rex`."""

    def __init__(self, ledger: Ledger, minion: Minion, field: str, key_ending: str) -> None:
        self._ledger, self._minion, self._field = ledger, minion, field
        self._key_ending = key_ending
        self._name_in_messages = quoted(minion.name, "A Minion")
        self._name_in_labels = tidy(minion.name) or "unnamed Minion"
        self._value_keys: dict[str, str] = {}
        self._budget_keys: dict[str, str] = {}

    def write(self, skill: KnownSkill | None, of_hero: Development) -> MinionLine:
        """Write it all. `skill` is the hero's Skill that brings this follower, if there is one."""
        minion, field = self._minion, self._field
        is_advanced = skill is not None and skill.advanced
        whose = Whose(f"{field}.", f"{self._name_in_messages}’s ")
        development = develop(self._ledger, minion, HUMAN, whose)
        stats = values.define_stats(self._define, f"{field}.stats", minion.stats, development)
        values.define_combat(self._define, stats, values.HeroOrMinion(development))
        self._write_stat_points(development)
        self._write_skill_picks()
        self._write_exp(development, is_advanced, of_hero)
        self._check_advancements()
        if minion.hirelings:
            self._write_hirelings(minion.hirelings, is_advanced)
        return MinionLine(minion, skill, development, self._value_keys, self._budget_keys)

    def _write_stat_points(self, development: Development) -> None:
        stats, field = self._minion.stats, f"{self._field}.stats"
        granted = [Line("A follower", book.MINION_STAT_POINTS)]
        points = self._budget(_STAT_POINTS, granted, budgets.stat_lines(stats))
        offered = fixes.for_stat_points(
            points.left, field, stats, development.scores, development.ranges
        )
        self._balance(_STAT_POINTS, points, field, offered)

    def _write_skill_picks(self) -> None:
        skills, field = self._minion.skills, f"{self._field}.skills"
        granted = [Line("A follower", book.MINION_SKILL_PICKS)]
        picks = self._budget(_SKILL_PICKS, granted, budgets.pick_lines(skills))
        self._balance(_SKILL_PICKS, picks, field, fixes.for_skill_picks(picks.left, field, skills))

    def _write_exp(self, development: Development, is_advanced: bool, of_hero: Development) -> None:
        field, granted = f"{self._field}.advancements", []
        if is_advanced and self._minion.hirelings is None:
            granted.append(Line("Advanced Minion/Relic", book.ADVANCED_MINION_EXP))
        if self._minion.beast and of_hero.has_advanced(SURVIVAL):
            granted.append(Line("Advanced Survival", book.BEAST_EXP))
        exp = self._budget(_EXP, granted, budgets.purchase_lines(development))
        self._balance(_EXP, exp, field, fixes.for_exp(exp.left, field, development.purchases))

    def _check_advancements(self) -> None:
        name = self._name_in_messages
        for index, step in enumerate(self._minion.advancements):
            if step.kind in book.HEROES_ONLY:
                field = f"{self._field}.advancements.{index}"
                message = f"{name} is a follower, and has no {step.kind.label} to buy."
                fix = removing("Remove that advancement", field)
                self._ledger.error("heroes_only", f"{field}.kind", message, fix)

    def _write_hirelings(self, hirelings: Hirelings, is_advanced: bool) -> None:
        field, stats = f"{self._field}.hirelings", hirelings.stats
        if not is_advanced:
            message = "Hirelings come only with the Advanced Minion/Relic Skill."
            fix = setting("Dismiss them", field, None)
            self._ledger.error("hirelings_early", field, message, fix)
        self._define("hirelings", "Hirelings", (ValueOf("mind") * 2).at_least(0))
        ranges = check_stats(self._ledger, stats, HUMAN, Whose(f"{field}.", "A hireling’s "))
        formulas = {stat: Stored(f"{field}.stats.{stat}").named(stat.label) for stat in Stat}
        values.define_endurance(self._define_for_hireling, formulas)
        granted = [Line("A hireling", book.HIRELING_STAT_POINTS)]
        points = self._budget(_HIRELING_POINTS, granted, budgets.stat_lines(stats))
        path = f"{field}.stats"
        offered = fixes.for_stat_points(points.left, path, stats, stats.scores(), ranges)
        self._balance(_HIRELING_POINTS, points, path, offered)

    def _define(
        self, short_key: str, label: str, base: Formula, *bonuses: Formula, ruling: str = ""
    ) -> Formula:
        """As `Ledger.value`, with the follower's name added to the key and the label."""
        key = self._value_keys[short_key] = f"minion_{short_key}{self._key_ending}"
        full_label = f"{label} ({self._name_in_labels})"
        self._ledger.value(key, full_label, base, *bonuses, ruling=ruling, minor=True)
        return ValueOf(key, label)

    def _define_for_hireling(
        self, short_key: str, label: str, base: Formula, *bonuses: Formula, ruling: str = ""
    ) -> Formula:
        label = f"A hireling’s {label}"
        return self._define(f"hireling_{short_key}", label, base, *bonuses, ruling=ruling)

    def _budget(self, kind: _BudgetKind, granted: list[Line], spending: list[Line]) -> Budget:
        """As `Ledger.budget`, with the follower's name added to the key and the label."""
        key = self._budget_keys[kind.short_key] = f"minion_{kind.short_key}{self._key_ending}"
        label = f"{kind.label} ({self._name_in_labels})"
        return self._ledger.budget(key, label, granted, spending, minor=True)

    def _balance(
        self, kind: _BudgetKind, budget: Budget, field: str, offered: Iterable[Fix]
    ) -> None:
        """As `Ledger.balance`, in words that say whose budget it is."""
        left, rule = budget.left, f"minion_{kind.short_key}"
        has = f"{self._name_in_messages} has {counted(abs(left), kind.one, kind.many)}"
        if left < 0:
            message = f"{has} too many: {budget.spent} used of {numeral(budget.total)}."
            self._ledger.error(f"{rule}_over", field, message, *offered, figure=-left)
        elif left > 0:
            message = f"{has} left to spend."
            self._ledger.report(
                kind.unspent, f"{rule}_under", field, message, *offered, figure=left
            )
