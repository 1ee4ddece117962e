"""Completing the list of twelve skills from what the packs offer."""

from collections import Counter
from collections.abc import Iterable, Sequence

from herofolio_rules.documents import edits
from herofolio_rules.games.ars_memoria.book import SKILLS_PER_STAT, Stat
from herofolio_rules.games.ars_memoria.model import Skill


def complete_skills(
    skills: Sequence[Skill], offered: Iterable[Skill], best_stats: Sequence[Stat]
) -> tuple[Skill, ...]:
    """Give each of `skills` the name or the stat that it lacks, and add those that are missing."""
    supply = _SkillSupply(skills, offered)
    completed = []
    for skill in skills:
        found = None if skill.name.strip() else supply.take(skill.stat)
        if found:
            skill = edits.revised(skill, name=found.name, stat=found.stat, starter=found.starter)
        elif skill.stat is None:
            skill = edits.put(skill, "stat", supply.take_place(best_stats))
        completed.append(skill)
    while missing := supply.take(None):
        completed.append(missing)
    return tuple(completed)


class _SkillSupply:
    """The offered skills that are still unused, and how many skills each stat has so far."""

    def __init__(self, skills: Sequence[Skill], offered: Iterable[Skill]) -> None:
        self._counts = Counter(skill.stat for skill in skills)
        # The player's own come before the starter pack's.
        self._unused = sorted(offered, key=lambda skill: skill.starter)

    def take(self, stat: Stat | None) -> Skill | None:
        """Take a skill for a row that has this stat, or with None, for any stat that has room."""
        for skill in self._unused:
            if stat is not None:
                fits = skill.stat is stat
            else:
                fits = skill.stat is not None and self.take_place([skill.stat]) is not None
            if fits:
                self._unused.remove(skill)
                return skill
        return None

    def take_place(self, stats: Sequence[Stat]) -> Stat | None:
        """Count one more skill for the first of `stats` that has room, and return that stat."""
        for stat in stats:
            if self._counts[stat] < SKILLS_PER_STAT:
                self._counts[stat] += 1
                return stat
        return None
