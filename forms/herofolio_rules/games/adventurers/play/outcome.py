"""What a roll comes to, in numbers and in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from herofolio_rules.documents.play_state import Die, Mark
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.adventurers.play import dice
from herofolio_rules.games.adventurers.play.dice import TARGET, Throw
from herofolio_rules.games.adventurers.play_state import Check, Kind, LastRoll
from herofolio_rules.text.wording import listed, numeral


@dataclass(frozen=True, slots=True)
class Outcome:
    roll: LastRoll
    ours: Throw
    foe: Throw | None

    @classmethod
    def of(cls, roll: LastRoll) -> "Outcome":
        ours, foe = dice.sides(roll.check)
        return cls(roll, ours.throw(roll.dice), foe.throw(roll.foe_dice) if foe else None)

    @property
    def check(self) -> Check:
        return self.roll.check

    @property
    def success(self) -> bool:
        if self.foe is None:
            return self.ours.succeeds
        if self.check.kind is Kind.DEFENSE:
            return not self.foe.beats(self.ours)
        return self.ours.beats(self.foe)

    @property
    def dealt(self) -> int:
        if self.foe is None or self.check.kind is not Kind.ATTACK or not self.success:
            return 0
        damage = dice.damage(self.ours, self.foe) + self.check.extra_damage
        return damage * (1 + self.check.doubled)

    @property
    def incoming(self) -> int:
        """Before armor."""
        defending = self.check.kind is Kind.DEFENSE
        return dice.damage(self.foe, self.ours) if self.foe and defending else 0

    @property
    def healed(self) -> int:
        return self.success * (self.check.heals + self.ours.critical * self.check.critical_heals)

    @property
    def strain(self) -> int:
        return 0 if self.roll.absorbed else dice.strain(self.ours, self.check.strain_to)

    @property
    def can_improve(self) -> bool:
        """Whether Heroism could be worth spending on it."""
        return not self.success or bool(self.dealt or self.strain)

    @property
    def total_counts(self) -> bool:
        """Adding to a fumble changes nothing, except against another or to soften a hit."""
        if not self.ours.fumble:
            return True
        return self.foe is not None and (self.foe.fumble or self.incoming > 0)

    @property
    def verdict(self) -> str:
        critical, fumble = self.ours.critical, self.ours.fumble
        if self.check.kind is Kind.ATTACK:
            hit = f"{'Critical hit' if critical else 'Hit'} for {self.dealt}"
            return hit if self.success else "Fumble" if fumble else "Miss"
        if self.check.kind is Kind.DEFENSE:
            return "Defended" if self.success else f"You are hit for {self.incoming}"
        if self.success:
            return "Critical success" if critical else "Success"
        if self.foe and not self.foe.beats(self.ours):
            return "A tie"
        return "Critical failure" if fumble else "Failure"

    @property
    def shown(self) -> list[Die]:
        kept = self.ours.side.edge.kept(self.roll.dice)
        mark = Mark.GOOD if self.ours.critical else Mark.BAD if self.ours.fumble else Mark.PLAIN
        return [
            Die(face, mark=mark if index in kept else Mark.DROPPED)
            for index, face in enumerate(self.roll.dice)
        ]

    @property
    def words(self) -> str:
        against = str(TARGET)
        if self.foe:
            faces = listed([str(face) for face in self.roll.foe_dice])
            against = f"the foe's {numeral(self.foe.total)} (it rolled {faces})"
        added = plain(self.ours.natural) + plain(self.check.bonus)
        sum_ = f"{added.text} = {numeral(self.ours.total)}, against {against}."
        return " ".join([sum_, *self._consequences()])

    def _consequences(self) -> Iterator[str]:
        check, ours, foe = self.check, self.ours, self.foe
        if foe and check.kind is Kind.ATTACK:
            yield from ["You lose your next Attack."] * ours.fumble
            yield from ["The foe earns a free melee attack."] * foe.critical
            yield from ["The foe's fumble gives you a free melee attack."] * foe.fumble
        elif foe and check.kind is Kind.DEFENSE:
            yield from ["Your critical earns a free melee attack."] * ours.critical
            yield from ["Your fumble gives the foe a free melee attack."] * ours.fumble
            yield from ["The foe's hit is a critical."] * (foe.critical and not self.success)
            yield from ["The foe loses its next Attack."] * foe.fumble
        elif foe and (foe.critical or foe.fumble):
            yield f"The foe's roll is a critical {'success' if foe.critical else 'failure'}."
        if self.healed:
            yield f"{'You regain' if check.on_self else 'It restores'} {self.healed} Endurance."
        if self.strain:
            yield f"Strain costs you {self.strain} Endurance."
        if check.permanent and self.success:
            yield "To make it permanent, give up 1 Heroism for good."
