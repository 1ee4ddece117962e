"""Tying each follower and relic, by its name, to the Minion/Relic Skill that brings it."""

from collections.abc import Iterator

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import adding, removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.evaluation.reuse import reusing
from herofolio_rules.evaluation.row_keys import KeyEndings
from herofolio_rules.games.adventurers.book import AdvancementKind
from herofolio_rules.games.adventurers.creation import fixes
from herofolio_rules.games.adventurers.creation.changes import unused_minion_skills
from herofolio_rules.games.adventurers.creation.followers import FollowerWriter
from herofolio_rules.games.adventurers.details import (
    Development,
    KnownSkill,
    MinionLine,
    RelicLine,
)
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import CraftedBonus, Minion, Relic
from herofolio_rules.games.adventurers.skills import CRAFTING, MINION_RELIC, SURVIVAL
from herofolio_rules.text.wording import quoted


def write_minions_and_relics(
    ledger: Ledger, hero: Hero, development: Development
) -> tuple[tuple[MinionLine, ...], tuple[RelicLine, ...]]:
    """Find the Skill of each follower and relic, and write each follower's values and budgets."""
    skills = _MinionSkills(ledger, hero, development)
    minions, endings = [], KeyEndings()
    tames_beasts = development.has_advanced(SURVIVAL)
    for index, minion in enumerate(hero.minions):
        field, ending = f"minions.{index}", endings.for_next_row(minion.name)
        skill = skills.claim(minion, field, "Minion")
        minions.append(
            reusing(ledger, field, _write_follower, minion, field, ending, skill, tames_beasts)
        )
    relics = []
    for index, relic in enumerate(hero.relics):
        field = f"relics.{index}"
        if relic.crafted:
            _check_crafted(ledger, relic.name, relic.crafted, field, development)
            relics.append(RelicLine(relic, None))
        else:
            relics.append(RelicLine(relic, skills.claim(relic, field, "relic")))
    skills.report_undescribed()
    return tuple(minions), tuple(relics)


def _write_follower(
    ledger: Ledger,
    minion: Minion,
    field: str,
    key_ending: str,
    skill: KnownSkill | None,
    tames_beasts: bool,
) -> MinionLine:
    return FollowerWriter(ledger, minion, field, key_ending).write(skill, tames_beasts)


def _check_crafted(
    ledger: Ledger, name: str, bonus: CraftedBonus, field: str, of_hero: Development
) -> None:
    subject = quoted(name, "A crafted relic")
    if not name.strip():
        ledger.todo("unnamed", f"{field}.name", "A relic needs a name.")
    if not bonus.task.strip():
        message = f"{subject} needs the kind of task that it helps with."
        ledger.todo("no_task", f"{field}.crafted.task", message)
    if not of_hero.has_advanced(CRAFTING):
        message = f"{subject} takes Advanced Crafting, so somebody else must have made it."
        ledger.note("no_crafting", f"{field}.crafted", message)


class _MinionSkills:
    """The hero's Minion/Relic Skills, each of which one follower or relic can claim."""

    def __init__(self, ledger: Ledger, hero: Hero, development: Development) -> None:
        self._ledger, self._hero = ledger, hero
        self._can_craft = development.has_advanced(CRAFTING)
        self._by_focus = {
            folded(skill.focus): skill for skill in development.skills if skill.book is MINION_RELIC
        }
        self._claimed: set[str] = set()
        unused = unused_minion_skills(hero, self._by_focus.values())
        self._undescribed = [skill for skill in unused if skill.focus]

    def claim(self, row: Minion | Relic, field: str, noun: str) -> KnownSkill | None:
        """The Skill that brings this follower or relic, which no other can then use."""
        name = folded(row.name)
        if not row.name.strip():
            self._report_unnamed(row, field, noun)
        elif name in self._by_focus and name not in self._claimed:
            self._claimed.add(name)
            return self._by_focus[name]
        else:
            self._report_no_skill(row, field, noun)
        return None

    def report_undescribed(self) -> None:
        """Note each Skill whose focus is the name of no follower or relic."""
        has_room = max(len(self._hero.minions), len(self._hero.relics)) < limits.LIST_ITEMS
        for skill in self._undescribed:
            offered = []
            if has_room:
                offered.append(adding("Make it a follower", "minions", Minion(name=skill.focus)))
                offered.append(adding("Make it a relic", "relics", Relic(name=skill.focus)))
            message = f"{quoted(skill.focus)} isn't described yet, as a follower or as a relic."
            self._ledger.note("undescribed", f"{skill.field}.focus", message, *offered)

    def _report_unnamed(self, row: Minion | Relic, field: str, noun: str) -> None:
        offered = fixes.for_empty_row(row, field)
        if self._undescribed:
            focus = self._undescribed[0].focus
            offered.insert(0, fixes.renaming(f"Call it {quoted(focus)}", focus, [f"{field}.name"]))
        self._ledger.todo("unnamed", f"{field}.name", f"A {noun} needs a name.", *offered)

    def _report_no_skill(self, row: Minion | Relic, field: str, noun: str) -> None:
        name = row.name
        # A second Skill with the focus of another row would only be a repeat.
        is_twin = folded(name) in self._by_focus
        learning = [] if is_twin else list(self._ways_to_learn(name))
        if self._can_craft and isinstance(row, Relic):
            learning.append(
                setting("It was made with Crafting", f"{field}.crafted", CraftedBonus())
            )
        self._ledger.error(
            "no_minion_skill",
            f"{field}.name",
            f"{quoted(name)} needs a Minion/Relic Skill of its own, with that name as the focus.",
            *learning,
            removing(f"Remove the {noun}", field),
        )

    def _ways_to_learn(self, focus: str) -> Iterator[Fix]:
        hero, skill = self._hero, {"name": MINION_RELIC.name, "focus": focus}
        if len(hero.skills) < limits.LIST_ITEMS:
            yield adding("Take the Skill", "skills", skill)
        if hero.exp_earned and len(hero.advancements) < limits.LIST_ITEMS:
            step = {"kind": AdvancementKind.SKILL, **skill}
            yield adding("Buy it with Exp", "advancements", step)
