"""What `evaluate` works out for the form and the sheet, beyond values and budgets."""

from collections.abc import Mapping
from dataclasses import dataclass

from herofolio_rules.games.arrgs.book import Ability, Role, Skill
from herofolio_rules.games.arrgs.model import Spell
from herofolio_rules.text.wording import numeral


@dataclass(frozen=True, slots=True)
class SkillRow:
    """`check` is its ability's check modifier. The book gives no total of that and `rank`."""

    skill: Skill
    ability: Ability
    rank: int
    check: int
    failures: int
    failures_needed: int
    # The Roles that its next improvement may be credited to.
    roles: tuple[Role, ...]

    @property
    def earned(self) -> bool:
        return self.failures >= self.failures_needed

    @property
    def progress(self) -> str:
        return f"{numeral(self.failures)} of {self.failures_needed} failures"


@dataclass(frozen=True, slots=True)
class RoleRow:
    """`improved` counts toward the next level, which takes `target`: None at the highest."""

    role: Role
    title: str
    level: int
    primary: bool
    skills: tuple[Skill, ...]
    improved: tuple[Skill, ...]
    target: int | None
    options: int

    @property
    def counting(self) -> tuple[Skill, ...]:
        """The Skills whose next improvement would count toward the next level."""
        return tuple(s for s in self.skills if s not in self.improved) if self.target else ()

    @property
    def progress(self) -> str:
        if self.target is None:
            return "Highest level"
        skills = "Skill" if self.target == 1 else "Skills"
        return f"{len(self.improved)} of {self.target} {skills} to the next level"


@dataclass(frozen=True, slots=True)
class Step:
    """What one improvement did: `level` is the one that it completed, if any."""

    counted: bool
    level: int | None
    outcome: str


@dataclass(frozen=True, slots=True)
class SpellLevel:
    level: int
    slots: int
    spells: tuple[Spell, ...]


@dataclass(frozen=True, slots=True)
class Details:
    skills: Mapping[Skill, SkillRow]
    roles: Mapping[Role, RoleRow]
    primary: Role | None
    # One for each of the character's `improvements`.
    steps: tuple[Step, ...]
    # Every level that has slots or spells, lowest first.
    spell_levels: tuple[SpellLevel, ...]
