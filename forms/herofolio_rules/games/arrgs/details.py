"""What `evaluate` works out for the form and the sheet, beyond values and budgets."""

from collections.abc import Mapping

from herofolio_rules.games.arrgs.book import Ability, Role, Skill
from herofolio_rules.games.arrgs.model import Attack, Spell
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral


@record
class SkillRow:
    """One Skill as it stands. The book gives no total of `rank` and `check`."""

    skill: Skill
    ability: Ability
    rank: int
    # Its ability's check modifier.
    check: int
    failures: int
    failures_needed: int
    # The Roles that its next improvement may be credited to. An Expert with Skills still to
    # choose can take any.
    roles: tuple[Role, ...]

    @property
    def earned(self) -> bool:
        """Whether it has the failures for its next rank."""
        return self.failures >= self.failures_needed

    @property
    def progress(self) -> str:
        return f"{numeral(self.failures)} of {self.failures_needed} failures"


@record
class RoleRow:
    """One Role as it stands."""

    role: Role
    title: str
    level: int
    primary: bool
    skills: tuple[Skill, ...]
    # The Skills improved toward the next level, and how many that takes: None at the highest.
    improved: tuple[Skill, ...]
    target: int | None
    # How many Options its levels give.
    options: int

    @property
    def still_to_improve(self) -> tuple[Skill, ...]:
        """The Skills whose next improvement would count toward the next level."""
        if self.target is None:
            return ()
        return tuple(skill for skill in self.skills if skill not in self.improved)

    @property
    def progress(self) -> str:
        if self.target is None:
            return "Highest level"
        skills = "Skill" if self.target == 1 else "Skills"
        return f"{len(self.improved)} of {self.target} {skills} to the next level"


@record
class ImprovementEffect:
    """What one improvement did for its Role."""

    summary: str
    # Whether it counted toward a level, and the level that it completed, if any.
    counted: bool = False
    new_level: int | None = None


@record
class AttackRow:
    attack: Attack
    # The key in `values` of the Threat Range with this attack.
    threat_key: str


@record
class SpellLevel:
    level: int
    slots: int
    spells: tuple[Spell, ...]


@record
class Details:
    skills: Mapping[Skill, SkillRow]
    roles: Mapping[Role, RoleRow]
    primary: Role | None
    # One for each of the character's `improvements`.
    effects: tuple[ImprovementEffect, ...]
    # One for each of the character's `attacks`.
    attacks: tuple[AttackRow, ...]
    # Every level that has slots or spells, lowest first.
    spell_levels: tuple[SpellLevel, ...]
