"""What a form or a sheet needs beyond the values and budgets. A `key` is one of `values`."""

from collections.abc import Mapping
from dataclasses import dataclass

from herofolio_rules.games.adventurers.book import AdvancementKind, Stat
from herofolio_rules.games.adventurers.model import Armor, Minion, RaceEntry, Relic, Weapon
from herofolio_rules.games.adventurers.skills import BookSkill, Sphere, identity


@dataclass(frozen=True, slots=True)
class KnownSkill:
    """A Skill as it stands after advancement. `field` is the row that first gave it."""

    name: str
    focus: str
    advanced: bool
    limitation: str
    basic_effect: str
    advanced_effect: str
    book: BookSkill | None
    field: str

    @property
    def title(self) -> str:
        name = self.name or "Unnamed Skill"
        return f"{name} ({self.focus})" if self.focus else name

    @property
    def effects(self) -> tuple[str, ...]:
        """What it does at its present grade."""
        both = (self.basic_effect, self.advanced_effect if self.advanced else "")
        return tuple(filter(None, both))


@dataclass(frozen=True, slots=True)
class Purchase:
    """One row of the Exp ledger. `running` is the price of this row and all before it."""

    label: str
    price: int
    running: int


@dataclass(frozen=True, slots=True)
class Progress:
    """Where creation and advancement have brought a hero or a Minion, before house rules."""

    scores: Mapping[Stat, int]
    ranges: Mapping[Stat, tuple[int, int]]
    bought: Mapping[AdvancementKind, int]
    known: Mapping[tuple[str, str], KnownSkill]
    # One for each row of `advancements`.
    purchases: tuple[Purchase, ...]
    # What one more of each kind would cost in Exp. A Stat at its most is left out.
    prices: Mapping[AdvancementKind, int]

    @property
    def skills(self) -> tuple[KnownSkill, ...]:
        return tuple(self.known.values())

    def skill(self, skill: BookSkill, focus: str = "") -> KnownSkill | None:
        return self.known.get(identity(skill.name, focus))

    def advanced(self, skill: BookSkill, focus: str = "") -> bool:
        known = self.skill(skill, focus)
        return known is not None and known.advanced


@dataclass(frozen=True, slots=True)
class WeaponLine:
    weapon: Weapon
    attack_key: str
    weaponcraft: KnownSkill | None


@dataclass(frozen=True, slots=True)
class ArmorLine:
    armor: Armor
    # Whether this is the one that Defense counts.
    worn: bool
    # With Armorcraft's bonus, such as "4/6 +1".
    armor_roll: str
    encumbrance_key: str
    armorcraft: KnownSkill | None


@dataclass(frozen=True, slots=True)
class PowerLine:
    skill: KnownSkill
    # None for a group's own Sphere.
    sphere: Sphere | None
    roll_key: str
    # The Sphere's further figures, such as its range.
    keys: tuple[str, ...]
    armor_roll: str = ""


@dataclass(frozen=True, slots=True)
class MinionLine:
    minion: Minion
    skill: KnownSkill | None
    progress: Progress
    # From a short name, such as `endurance` or `exp`, to the key in `values` or `budgets`.
    value_keys: Mapping[str, str]
    budget_keys: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class RelicLine:
    relic: Relic
    skill: KnownSkill | None

    @property
    def effects(self) -> tuple[str, ...]:
        stronger = self.relic.advanced_effect if self.skill and self.skill.advanced else ""
        return tuple(filter(None, (self.relic.basic_effect, stronger)))


@dataclass(frozen=True, slots=True)
class Details:
    race: RaceEntry
    race_traits: tuple[str, ...]
    # Those of creation, then those bought.
    definitions: tuple[str, ...]
    progress: Progress
    # What raising each Stat at creation by one costs: Exp under point buy, or else a Stat point.
    creation_prices: Mapping[Stat, int]
    # The Exp left after each row of `advancements`.
    exp_left: tuple[int, ...]
    # These four have one line for each row of the character's list.
    weapons: tuple[WeaponLine, ...]
    armor: tuple[ArmorLine, ...]
    minions: tuple[MinionLine, ...]
    relics: tuple[RelicLine, ...]
    powers: tuple[PowerLine, ...]
    # From `defense` or `initiative` to the key of the figure that a Sphere offers in its place.
    alternatives: Mapping[str, str]
