"""Something that a hero can roll, such as a Stat or a weapon, and what may change that roll."""

from dataclasses import dataclass, field
from enum import Enum, auto

from herofolio_rules.formulas.terms import Term, named
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import HeroEvaluation, WeaponLine
from herofolio_rules.games.adventurers.play_state import PreparedRoll

# What a foe adds to its dice, until the player says otherwise.
USUAL_FOE = 2
_LONGEST_TITLE = 120


class Opposition(Enum):
    """What a foe opposes a roll with."""

    STAT = auto()
    MIND = auto()
    ATTACK = auto()
    DEFENSE = auto()
    POWER = auto()

    @property
    def label(self) -> str:
        return self.name.title()


class CircumstanceGroup(Enum):
    """Circumstances that rule each other out, as a Power can't last both a day and a week."""

    DURATION = auto()
    CREATURE = auto()
    HAND = auto()
    VEHICLE = auto()


@dataclass(frozen=True, slots=True)
class Circumstance:
    """Something that changes a roll, and that the player switches on or off."""

    # Circumstances of different rolls that have one key share one switch.
    key: str
    label: str
    modifier: int = 0
    advantage: bool = False
    hint: str = ""
    group: CircumstanceGroup | None = None
    # Whether it holds until the player says otherwise.
    usual: bool = False
    heroism_cost: int = 0
    armor_bonus: int = 0
    makes_permanent: bool = False
    doubles_damage: bool = False
    heals_self: bool = False


@dataclass(frozen=True, slots=True)
class Rollable:
    """One of the rolls that the Play view offers."""

    key: str
    # The roll before any circumstance, and without its bonus. If it has a `foe`, it starts opposed.
    base: PreparedRoll
    # What its bonus is made of.
    terms: tuple[Term, ...]
    note: str = ""
    circumstances: tuple[Circumstance, ...] = ()
    opposed_by: Opposition = Opposition.STAT
    foe_modifier: int = 0
    # A Skill goes with whichever Stat fits the task: these can take the place of the first term.
    stat_choices: dict[Stat, Term] = field(default_factory=dict)
    weapon: WeaponLine | None = None

    @property
    def title(self) -> str:
        return self.base.title

    @property
    def always_opposed(self) -> bool:
        return self.opposed_by in (Opposition.ATTACK, Opposition.DEFENSE, Opposition.POWER)

    @property
    def is_power(self) -> bool:
        return self.base.strain_to > 0


def short_title(title: str) -> str:
    """A roll's title, which may hold a name that the player wrote, cut to fit in the log."""
    return title[:_LONGEST_TITLE]


def value_term(evaluation: HeroEvaluation, key: str, label: str = "") -> Term:
    """One of the hero's values as a part of a bonus, under its own label if given no other."""
    return named(label or evaluation.values[key].label, evaluation[key])
