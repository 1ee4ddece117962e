"""The values, budgets and problems of one follower and its hirelings."""

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Level, Line
from herofolio_rules.formulas.tree import Formula, Stored, ValueOf
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation import budgets, fixes, values
from herofolio_rules.games.adventurers.creation.companion_ledger import (
    SKILL_PICKS,
    STAT_POINTS,
    BudgetKind,
    CompanionLedger,
)
from herofolio_rules.games.adventurers.creation.development import Whose, check_stats, develop
from herofolio_rules.games.adventurers.details import Development, KnownSkill, MinionLine
from herofolio_rules.games.adventurers.model import Hirelings, Minion
from herofolio_rules.games.adventurers.races import HUMAN

_EXP = BudgetKind("exp", "Exp", "Exp", "Exp", Level.NOTE)
_HIRELING_POINTS = BudgetKind(
    "hireling_stat_points", "Hireling Stat points", "hireling Stat point", "hireling Stat points"
)


class FollowerWriter:
    """Writes one follower into the ledger, under keys such as `minion_endurance:Rex`."""

    def __init__(self, ledger: Ledger, minion: Minion, field: str, key_ending: str) -> None:
        self._ledger, self._minion, self._field = ledger, minion, field
        self._own = CompanionLedger(ledger, "Minion", minion.name, key_ending)

    def write(self, skill: KnownSkill | None, tames_beasts: bool) -> MinionLine:
        """Write it all. `skill` is the hero's Skill that brings this follower, if there is one.

        A hero who `tames_beasts` has Advanced Survival.
        """
        minion, field = self._minion, self._field
        is_advanced = skill is not None and skill.advanced
        whose = Whose(f"{field}.", f"{self._own.name_in_messages}’s ")
        development = develop(self._ledger, minion, HUMAN, whose)
        stats = values.define_stats(self._own.define, f"{field}.stats", minion.stats, development)
        values.define_combat(self._own.define, stats, values.HeroOrMinion(development))
        values.define_attack(self._own.define, stats, f"{field}.attack")
        self._ledger.within(f"{field}.attack.range", "The range", minion.attack.range)
        self._write_stat_points(development)
        self._write_skill_picks()
        self._write_exp(development, is_advanced, tames_beasts)
        self._check_advancements()
        if minion.hirelings:
            self._write_hirelings(minion.hirelings, is_advanced)
        return MinionLine(minion, skill, development, self._own.value_keys, self._own.budget_keys)

    def _write_stat_points(self, development: Development) -> None:
        stats, field = self._minion.stats, f"{self._field}.stats"
        granted = [Line("A follower", book.MINION_STAT_POINTS)]
        points = self._own.budget(STAT_POINTS, granted, budgets.stat_lines(stats))
        offered = fixes.for_stat_points(
            points.left, field, stats, development.scores, development.ranges
        )
        self._own.balance(STAT_POINTS, points, field, offered)

    def _write_skill_picks(self) -> None:
        skills, field = self._minion.skills, f"{self._field}.skills"
        granted = [Line("A follower", book.MINION_SKILL_PICKS)]
        picks = self._own.budget(SKILL_PICKS, granted, budgets.pick_lines(skills))
        self._own.balance(
            SKILL_PICKS, picks, field, fixes.for_skill_picks(picks.left, field, skills)
        )

    def _write_exp(self, development: Development, is_advanced: bool, tames_beasts: bool) -> None:
        field, granted = f"{self._field}.advancements", []
        if is_advanced and self._minion.hirelings is None:
            granted.append(Line("Advanced Minion/Relic", book.ADVANCED_MINION_EXP))
        if self._minion.beast and tames_beasts:
            granted.append(Line("Advanced Survival", book.BEAST_EXP))
        exp = self._own.budget(_EXP, granted, budgets.purchase_lines(development))
        self._own.balance(_EXP, exp, field, fixes.for_exp(exp.left, field, development.purchases))

    def _check_advancements(self) -> None:
        name = self._own.name_in_messages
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
        self._own.define("hirelings", "Hirelings", (ValueOf("mind") * 2).at_least(0))
        ranges = check_stats(self._ledger, stats, HUMAN, Whose(f"{field}.", "A hireling’s "))
        formulas = {stat: Stored(f"{field}.stats.{stat}").named(stat.label) for stat in Stat}
        values.define_endurance(self._define_for_hireling, formulas)
        values.define_attack(self._define_for_hireling, formulas, f"{field}.attack")
        self._define_for_hireling("defense", "Defense", formulas[Stat.AGILITY])
        self._define_for_hireling("initiative", "Initiative", formulas[Stat.AGILITY])
        self._ledger.within(f"{field}.attack.range", "The range", hirelings.attack.range)
        granted = [Line("A hireling", book.HIRELING_STAT_POINTS)]
        points = self._own.budget(_HIRELING_POINTS, granted, budgets.stat_lines(stats))
        path = f"{field}.stats"
        offered = fixes.for_stat_points(points.left, path, stats, stats.scores(), ranges)
        self._own.balance(_HIRELING_POINTS, points, path, offered)

    def _define_for_hireling(
        self, short_key: str, label: str, base: Formula, *bonuses: Formula, ruling: str = ""
    ) -> Formula:
        label = f"A hireling’s {label}"
        return self._own.define(f"hireling_{short_key}", label, base, *bonuses, ruling=ruling)
