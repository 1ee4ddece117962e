"""What the player sets before a roll, and the bonus and the chance that the roll then has."""

from dataclasses import dataclass, replace
from fractions import Fraction

from herofolio_rules.documents.edits import revised
from herofolio_rules.formulas.terms import Term, plain, total
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.play import odds
from herofolio_rules.games.adventurers.play.dice import Difficulty, RollMode
from herofolio_rules.games.adventurers.play.rollable import USUAL_FOE, Circumstance, Rollable
from herofolio_rules.games.adventurers.play_state import PreparedRoll, RollKind
from herofolio_rules.play.amounts import require_at_least

# What a Power's roll takes for each Burst 5 of area, and for each point of extra damage.
_PER_BURST = -2
_PER_EXTRA_DAMAGE = -2
# How much weaker and stronger are the foes whose odds are shown beside this one's.
_NEARBY_FOES = (-2, -1, 0, 1, 2)


@dataclass(frozen=True, slots=True)
class RollSetup:
    """All that the player can set for the next roll."""

    difficulty: Difficulty = Difficulty.PLAIN
    modifier: int = 0
    advantage: bool = False
    disadvantage: bool = False
    # None leaves each roll as it usually is.
    opposed: bool | None = None
    # What the foe adds to resist, and what it adds to attack.
    foe: int = USUAL_FOE
    foe_attack: int = USUAL_FOE
    foe_mode: RollMode = RollMode.NORMAL
    # The Stat for a Skill, if not its usual one.
    stat: Stat | None = None
    # The keys of the circumstances that the player has switched from how they usually are.
    switched: frozenset[str] = frozenset()
    bursts: int = 0
    extra_damage: int = 0

    def holds(self, circumstance: Circumstance) -> bool:
        if circumstance.key in self.switched:
            return not circumstance.usual
        return circumstance.usual

    def circumstances_of(self, rollable: Rollable) -> list[Circumstance]:
        """The circumstances that hold for a roll."""
        return [each for each in rollable.circumstances if self.holds(each)]

    def is_opposed(self, rollable: Rollable) -> bool:
        if self.opposed is None or rollable.always_opposed:
            return rollable.base.foe is not None
        return self.opposed

    def foe_bonus(self, rollable: Rollable) -> int:
        """What the foe adds to its dice against a roll."""
        return self.foe_attack if rollable.base.kind is RollKind.DEFENSE else self.foe


USUAL = RollSetup()


def bonus(rollable: Rollable, setup: RollSetup) -> Term:
    """All that is added to the dice, with the words that explain it."""
    first, *others = rollable.terms
    if setup.stat:
        first = rollable.stat_choices.get(setup.stat, first)
    if not setup.is_opposed(rollable):
        difficulty = setup.difficulty
        others.append(plain(difficulty.modifier, f"as it is {difficulty.label.lower()}"))
    for circumstance in setup.circumstances_of(rollable):
        others.append(plain(circumstance.modifier, f"({circumstance.label})"))
    if rollable.is_power:
        bursts = require_at_least(0, setup.bursts, "The area")
        others.append(plain(_PER_BURST * bursts, "for the area"))
        others.append(plain(_PER_EXTRA_DAMAGE * _extra_damage(rollable, setup), "for extra damage"))
    others.append(plain(setup.modifier, "from the table"))
    return total([first, *(term for term in others if term.amount)])


def prepare(rollable: Rollable, setup: RollSetup = USUAL) -> PreparedRoll:
    """Make a roll ready for its dice, with all that the player has set."""
    base, holding = rollable.base, setup.circumstances_of(rollable)
    foe = setup.foe_bonus(rollable) + rollable.foe_modifier
    return revised(
        base,
        bonus=int(bonus(rollable, setup)),
        advantage=base.advantage or setup.advantage or any(each.advantage for each in holding),
        disadvantage=setup.disadvantage,
        foe=foe if setup.is_opposed(rollable) else None,
        foe_edge=setup.foe_mode.value,
        extra_damage=_extra_damage(rollable, setup),
        armor_bonus=base.armor_bonus + sum(each.armor_bonus for each in holding),
        permanent=any(each.makes_permanent for each in holding),
        doubled=any(each.doubles_damage for each in holding),
        on_self=any(each.heals_self for each in holding),
    )


def chance(rollable: Rollable, setup: RollSetup = USUAL) -> Fraction:
    """The exact chance that a roll succeeds."""
    return odds.chance_of_success(prepare(rollable, setup))


def chances_by_difficulty(rollable: Rollable, setup: RollSetup) -> dict[Difficulty, Fraction]:
    """The chance that a roll succeeds at each difficulty."""
    return {each: chance(rollable, replace(setup, difficulty=each)) for each in Difficulty}


def chances_by_foe(rollable: Rollable, setup: RollSetup) -> dict[int, Fraction]:
    """The chance against this foe and those a little weaker and stronger, by the foe's bonus."""
    foes = [setup.foe_bonus(rollable) + step for step in _NEARBY_FOES]
    return {foe: chance(rollable, replace(setup, foe=foe, foe_attack=foe)) for foe in foes}


def _extra_damage(rollable: Rollable, setup: RollSetup) -> int:
    """Only a Power that attacks can deal extra damage."""
    if rollable.is_power and rollable.base.kind is RollKind.ATTACK:
        return require_at_least(0, setup.extra_damage, "Extra damage")
    return 0
