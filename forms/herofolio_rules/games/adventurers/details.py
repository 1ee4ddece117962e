"""What a form or a sheet needs beyond the values and budgets. A `key` is one of `values`."""

from collections.abc import Mapping

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.adventurers.book import CRAFTED_RELIC_BONUS, AdvancementKind, Stat
from herofolio_rules.games.adventurers.model import (
    Armor,
    Creature,
    Minion,
    RaceEntry,
    Relic,
    Weapon,
)
from herofolio_rules.games.adventurers.races import StatRange
from herofolio_rules.games.adventurers.skills import BookSkill, SkillIdentity, skill_identity
from herofolio_rules.games.adventurers.spheres import Sphere
from herofolio_rules.games.adventurers.starter_armor import ArmorEffect
from herofolio_rules.records import record


@record
class KnownSkill:
    """A Skill as it stands after advancement."""

    name: str
    focus: str
    advanced: bool
    limitation: str
    basic_effect: str
    advanced_effect: str
    # None for a group's own Skill.
    book: BookSkill | None
    # The path of the row that first gave it, and whether that row is from creation.
    field: str
    from_creation: bool
    # Whether it is from our starter pack.
    starter: bool

    @property
    def title(self) -> str:
        name = self.name or "Unnamed Skill"
        return f"{name} ({self.focus})" if self.focus else name

    @property
    def effects(self) -> tuple[str, ...]:
        """What it does at its present grade."""
        return _effects(self.basic_effect, self.advanced_effect, self.advanced)


@record
class Purchase:
    """What one advancement bought, and its price in Exp."""

    label: str
    price: int


@record
class Development:
    """Where creation and advancement have brought a hero or a Minion, before house rules."""

    scores: Mapping[Stat, int]
    ranges: Mapping[Stat, StatRange]
    # How many advancements there are of each kind.
    bought: Mapping[AdvancementKind, int]
    known: Mapping[SkillIdentity, KnownSkill]
    # One for each row of `advancements`.
    purchases: tuple[Purchase, ...]
    # What one more of each kind would cost in Exp. A Stat at its most is left out.
    prices: Mapping[AdvancementKind, int]

    @property
    def skills(self) -> tuple[KnownSkill, ...]:
        return tuple(self.known.values())

    @property
    def exp_spent(self) -> int:
        """The price of all the advancements."""
        return sum(purchase.price for purchase in self.purchases)

    def skill(self, skill: BookSkill, focus: str = "") -> KnownSkill | None:
        """That Skill as it is known, or None if it isn't."""
        return self.known.get(skill_identity(skill.name, focus))

    def has(self, skill: BookSkill, focus: str = "") -> bool:
        """Whether that Skill is known, at either grade."""
        return self.skill(skill, focus) is not None

    def has_advanced(self, skill: BookSkill, focus: str = "") -> bool:
        known = self.skill(skill, focus)
        return known is not None and known.advanced


@record
class WeaponLine:
    weapon: Weapon
    attack_key: str
    weaponcraft: KnownSkill | None


@record
class ArmorLine:
    armor: Armor
    # Whether this is the one that Defense counts.
    worn: bool
    # With Armorcraft's bonus, such as "4/6 +1".
    armor_roll: str
    encumbrance_key: str
    armorcraft: KnownSkill | None
    # None for the player's own armor.
    effect: ArmorEffect | None


@record
class PowerLine:
    skill: KnownSkill
    # None for a group's own Sphere.
    sphere: Sphere | None
    roll_key: str
    # The Sphere's further values, such as its range.
    keys: tuple[str, ...]
    armor_roll: str = ""


@record
class Alternative:
    """A value that a Sphere offers in place of a usual one."""

    sphere: Sphere
    key: str


@record
class MinionLine:
    minion: Minion
    # The hero's Skill that brings it, if there is one.
    skill: KnownSkill | None
    development: Development
    # From a short name, such as `endurance` or `exp`, to the key in `values` or `budgets`.
    value_keys: Mapping[str, str]
    budget_keys: Mapping[str, str]


@record
class CreatureLine:
    creature: Creature
    development: Development
    # As in a `MinionLine`.
    value_keys: Mapping[str, str]
    budget_keys: Mapping[str, str]


@record
class RelicLine:
    relic: Relic
    # The hero's Skill that brings it, if there is one.
    skill: KnownSkill | None

    @property
    def advanced(self) -> bool:
        return self.skill is not None and self.skill.advanced

    @property
    def effects(self) -> tuple[str, ...]:
        """What it does at the present grade of its Skill."""
        written = _effects(self.relic.basic_effect, self.relic.advanced_effect, self.advanced)
        if crafted := self.relic.crafted:
            task = crafted.task.strip() or "one kind of task"
            return (f"+{CRAFTED_RELIC_BONUS} {crafted.stat.label} for {task}.", *written)
        return written


@record
class Details:
    race: RaceEntry
    race_traits: tuple[str, ...]
    # Those of creation, then those bought.
    definitions: tuple[str, ...]
    development: Development
    # What raising each Stat at creation by one costs: Exp under point buy, or else a Stat point.
    creation_prices: Mapping[Stat, int]
    # The Exp left after each row of `advancements`.
    exp_left: tuple[int, ...]
    # These five have one line for each row of the character's list.
    weapons: tuple[WeaponLine, ...]
    armor: tuple[ArmorLine, ...]
    minions: tuple[MinionLine, ...]
    relics: tuple[RelicLine, ...]
    creatures: tuple[CreatureLine, ...]
    powers: tuple[PowerLine, ...]
    # By the key of the usual value: `defense` or `initiative`.
    alternatives: Mapping[str, Alternative]


HeroEvaluation = Evaluation[Details]


def _effects(basic: str, advanced: str, is_advanced: bool) -> tuple[str, ...]:
    in_force = (basic, advanced) if is_advanced else (basic,)
    return tuple(effect for effect in in_force if effect)
