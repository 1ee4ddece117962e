"""What a roll comes to, in numbers."""

from dataclasses import dataclass

from herofolio_rules.games.adventurers.play import dice
from herofolio_rules.games.adventurers.play.dice import Throw
from herofolio_rules.games.adventurers.play_state import LastRoll, PreparedRoll, RollKind


@dataclass(frozen=True, slots=True)
class RollOutcome:
    roll: LastRoll
    ours: Throw
    # None unless the roll is opposed.
    foe: Throw | None

    @classmethod
    def of(cls, roll: LastRoll) -> "RollOutcome":
        """Read the dice of a roll that has been made."""
        ours, foe = dice.rollers(roll.check)
        return cls(roll, ours.throw(roll.dice), foe.throw(roll.foe_dice) if foe else None)

    @property
    def check(self) -> PreparedRoll:
        """The roll as it was prepared."""
        return self.roll.check

    @property
    def success(self) -> bool:
        """Whether the hero succeeds. Against a foe, only a Defense succeeds on a tie."""
        if self.foe is None:
            return self.ours.succeeds
        if self.check.kind is RollKind.DEFENSE:
            return not self.foe.beats(self.ours)
        return self.ours.beats(self.foe)

    @property
    def damage_dealt(self) -> int:
        if self.foe is None or self.check.kind is not RollKind.ATTACK or not self.success:
            return 0
        damage = dice.damage(self.ours, self.foe) + self.check.extra_damage
        return damage * 2 if self.check.doubled else damage

    @property
    def incoming_damage(self) -> int:
        """The damage that a failed Defense lets through, before armor."""
        if self.foe is None or self.check.kind is not RollKind.DEFENSE:
            return 0
        return dice.damage(self.foe, self.ours)

    @property
    def healed(self) -> int:
        """The Endurance that the roll restores, to the hero or to another."""
        if not self.success:
            return 0
        return self.check.heals + (self.check.critical_heals if self.ours.critical else 0)

    @property
    def strain(self) -> int:
        """The Endurance that the roll costs the hero."""
        return 0 if self.roll.absorbed else dice.strain(self.ours, self.check.strain_to)

    @property
    def can_be_made_permanent(self) -> bool:
        return self.check.permanent and self.success

    @property
    def can_improve(self) -> bool:
        """Whether Heroism could be worth spending on it."""
        return not self.success or bool(self.damage_dealt or self.strain)

    @property
    def total_counts(self) -> bool:
        """Whether adding to the total could change anything.

        After a fumble it can only beat a foe's fumble, or soften a hit.
        """
        if not self.ours.fumble:
            return True
        return self.foe is not None and (self.foe.fumble or self.incoming_damage > 0)
