"""Something that a hero can roll, and the circumstances that turn it into a `Check`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from herofolio_rules.documents.edits import revised
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import Term, plain, total
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import WeaponLine
from herofolio_rules.games.adventurers.play import odds
from herofolio_rules.games.adventurers.play.dice import DIFFICULTIES
from herofolio_rules.games.adventurers.play_state import Check, Kind
from herofolio_rules.play.amounts import no_less
from herofolio_rules.text.wording import quoted

USUAL_FOE = 2
POWER_STEP = -2


@dataclass(frozen=True, slots=True)
class Twist:
    """A circumstance that may hold. Of those in one `group`, only one can."""

    label: str
    modifier: int = 0
    advantage: bool = False
    hint: str = ""
    group: str = ""
    # Whether it holds until the player says otherwise.
    usual: bool = False
    heroism: int = 0
    armor_bonus: int = 0
    # The switch of `Check` that it sets.
    sets: str = ""


@dataclass(frozen=True, slots=True)
class Feat:
    key: str
    # What it is before any circumstance. Its bonus is that of `terms`.
    check: Check
    terms: tuple[Term, ...]
    note: str = ""
    twists: tuple[Twist, ...] = ()
    # What a foe opposes it with. It starts as an opposed roll if `check.foe` is set.
    resisted_by: str = "Stat"
    foe_modifier: int = 0
    # A Skill goes with whichever Stat fits the task, in place of its first term.
    stats: dict[Stat, Term] = field(default_factory=dict)
    weapon: WeaponLine | None = None

    @property
    def title(self) -> str:
        return self.check.title

    @property
    def always_opposed(self) -> bool:
        return self.resisted_by in ("Attack", "Defense", "Power")

    @property
    def is_power(self) -> bool:
        return self.check.strain_to > 0


@dataclass(frozen=True, slots=True)
class Situation:
    difficulty: str = "Plain"
    modifier: int = 0
    advantage: bool = False
    disadvantage: bool = False
    # None for whatever the feat usually is.
    opposed: bool | None = None
    # What the foe adds to resist, and what it adds to attack.
    foe: int = USUAL_FOE
    foe_attack: int = USUAL_FOE
    foe_edge: int = 0
    stat: Stat | None = None
    # The labels of the twists that are not as usual.
    flipped: frozenset[str] = frozenset()
    bursts: int = 0
    extra_damage: int = 0

    def holds(self, twist: Twist) -> bool:
        return twist.usual != (twist.label in self.flipped)

    def flipping(self, twist: Twist, among: Iterable[Twist]) -> "Situation":
        rivals = {t.label for t in among if t.group == twist.group != "" and t != twist}
        return replace(self, flipped=(self.flipped ^ {twist.label}) - rivals)

    def is_opposed(self, feat: Feat) -> bool:
        usual = feat.check.foe is not None
        return usual if self.opposed is None or feat.always_opposed else self.opposed

    def afresh(self) -> "Situation":
        """For the next roll. The foe is likely to be the same."""
        return Situation(foe=self.foe, foe_attack=self.foe_attack)

    def foe_of(self, feat: Feat) -> int:
        return self.foe_attack if feat.check.kind is Kind.DEFENSE else self.foe


USUAL = Situation()


def bonus(feat: Feat, situation: Situation) -> Term:
    if situation.difficulty not in DIFFICULTIES:
        raise HerofolioError(f"{quoted(situation.difficulty)} isn't one of the difficulties.")
    first, *rest = feat.terms
    if situation.stat:
        first = feat.stats.get(situation.stat, first)
    if not situation.is_opposed(feat):
        difficulty = situation.difficulty
        rest.append(plain(DIFFICULTIES[difficulty], f"as it is {difficulty.lower()}"))
    rest += [plain(t.modifier, f"({t.label})") for t in feat.twists if situation.holds(t)]
    if feat.is_power:
        rest.append(plain(POWER_STEP * no_less(0, situation.bursts, "The area"), "for the area"))
        rest.append(plain(POWER_STEP * _extra_damage(feat, situation), "for extra damage"))
    rest.append(plain(situation.modifier, "from the table"))
    return total([first, *(term for term in rest if term.amount)])


def prepare(feat: Feat, situation: Situation = USUAL) -> Check:
    twists = [twist for twist in feat.twists if situation.holds(twist)]
    return revised(
        feat.check,
        bonus=int(bonus(feat, situation)),
        advantage=feat.check.advantage or situation.advantage or any(t.advantage for t in twists),
        disadvantage=situation.disadvantage,
        foe=situation.foe_of(feat) + feat.foe_modifier if situation.is_opposed(feat) else None,
        foe_edge=situation.foe_edge,
        extra_damage=_extra_damage(feat, situation),
        armor_bonus=feat.check.armor_bonus + sum(twist.armor_bonus for twist in twists),
        **{twist.sets: True for twist in twists if twist.sets},
    )


def chance(feat: Feat, situation: Situation = USUAL) -> Fraction:
    return odds.success(prepare(feat, situation))


def by_difficulty(feat: Feat, situation: Situation) -> dict[str, Fraction]:
    return {name: chance(feat, replace(situation, difficulty=name)) for name in DIFFICULTIES}


def by_foe(feat: Feat, situation: Situation) -> dict[int, Fraction]:
    """Against this foe, and against those a little weaker and stronger."""
    foes = (situation.foe_of(feat) + step for step in range(-2, 3))
    return {foe: chance(feat, replace(situation, foe=foe, foe_attack=foe)) for foe in foes}


def _extra_damage(feat: Feat, situation: Situation) -> int:
    deals = feat.is_power and feat.check.kind is Kind.ATTACK
    return no_less(0, situation.extra_damage, "Extra damage") if deals else 0
