"""How improvements, taken in their order, earn each Role its levels."""

from dataclasses import dataclass, field

from herofolio_rules.games.arrgs.book import HIGHEST_LEVEL, Role, Skill, skill_target
from herofolio_rules.games.arrgs.details import ImprovementEffect
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Improvement

# The rule that an improvement breaks when it is credited to a Role that lacks its Skill.
NOT_A_ROLE_SKILL = "not_a_role_skill"

_NO_ROLE = ImprovementEffect("Rank only: credited to no Role")
_OFF_THE_LIST = ImprovementEffect("Rank only: not one of this Role's Skills")
_AT_HIGHEST_LEVEL = ImprovementEffect("Rank only: the Role is at its highest level")
_REPEATED = ImprovementEffect("Rank only: already improved for this level")


@dataclass
class RoleProgress:
    """A Role's level, and the Skills that have been improved toward its next."""

    level: int = 0
    improved: list[Skill] = field(default_factory=list)

    @property
    def target(self) -> int | None:
        """How many different Skills the next level takes, or None at the highest level."""
        return skill_target(self.level + 1) if self.level < HIGHEST_LEVEL else None

    def credit(self, skill: Skill) -> ImprovementEffect:
        """Count an improvement in `skill` toward the next level, and return what that did."""
        target = self.target
        if target is None:
            return _AT_HIGHEST_LEVEL
        if skill in self.improved:
            return _REPEATED
        self.improved.append(skill)
        if len(self.improved) < target:
            summary = f"{len(self.improved)} of {target} toward level {self.level + 1}"
            return ImprovementEffect(summary, counted=True)
        self.level, self.improved = self.level + 1, []
        return ImprovementEffect(f"Reaches level {self.level}", counted=True, new_level=self.level)


class Career:
    """Where a character's improvements have brought each Role, before house rules adjust it."""

    def __init__(self, character: ArrgsCharacter) -> None:
        self.skills = {role: character.skills_of(role) for role in Role}
        self.progress = {role: RoleProgress() for role in Role}
        # What each of the character's improvements did.
        self.effects: list[ImprovementEffect] = []
        # The indices of the improvements that are credited to a Role that lacks their Skill.
        self.miscredited: list[int] = []
        # The first Role to have earned a level.
        self.first_role: Role | None = None

        self._allowed_fields = {
            allowance.field
            for allowance in character.house_rules.allowed
            if allowance.rule == NOT_A_ROLE_SKILL and allowance.figure is None
        }
        for index, improvement in enumerate(character.improvements):
            effect = self._apply(index, improvement)
            self.effects.append(effect)
            if effect.new_level and self.first_role is None:
                self.first_role = improvement.role

    def _apply(self, index: int, improvement: Improvement) -> ImprovementEffect:
        skill, role = improvement.skill, improvement.role
        if role is None:
            return _NO_ROLE
        if not self._has_skill(role, skill):
            self.miscredited.append(index)
            if f"improvements.{index}.role" not in self._allowed_fields:
                return _OFF_THE_LIST
        return self.progress[role].credit(skill)

    def _has_skill(self, role: Role, skill: Skill) -> bool:
        # A race whose Skills are still to be entered gets the benefit of the doubt.
        return skill in self.skills[role] or (role is Role.RACE and not self.skills[role])


def effect_of_improving(
    character: ArrgsCharacter, skill: Skill, role: Role | None
) -> ImprovementEffect:
    """Return what one more improvement in `skill` would do for a Role that has that Skill."""
    if role is None:
        return _NO_ROLE
    return Career(character).progress[role].credit(skill)
