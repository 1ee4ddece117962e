"""An Adventurers! character's choices."""

from operator import not_
from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import (
    Added,
    Choice,
    Entry,
    InFormat2,
    Items,
    Merging,
    Model,
    Name,
    NameIn,
    Number,
    Text,
    folded,
)
from herofolio_rules.games.adventurers.book import (
    AMMO,
    POWER_WEAPONS,
    AdvancementKind,
    ArmorGroup,
    CreatureKind,
    Difficulty,
    Method,
    Race,
    Stat,
    Wealth,
)
from herofolio_rules.games.adventurers.play_state import AdventurersPlay

# Few rows use these, so a file leaves them out when they are empty.
RareName = Annotated[Name, Field(exclude_if=not_)]
RareText = Annotated[Text, Field(exclude_if=not_)]
# The focus of a Minion/Relic Skill is the name of its follower or relic.
_FOLLOWER = NameIn(("minions", "relics"))


class Concept(Model):
    definitions: Items[Name] = ()
    archetype: Name = ""


class Stats(Model):
    strength: Number = 0
    agility: Number = 0
    mind: Number = 0

    def scores(self) -> dict[Stat, int]:
        return {Stat.STRENGTH: self.strength, Stat.AGILITY: self.agility, Stat.MIND: self.mind}


class RaceEntry(Entry):
    """A race, the book's or a group's own.

    `price` is in Stat points. `shifts` moves both ends of each Stat's range.
    """

    price: Annotated[Number, Called("Price in Stat points")] = 1
    endurance: Number = 0
    heroism: Number = 0
    defense: Number = 0
    initiative: Number = 0
    move: Number = 0
    power_rolls: Number = 0
    resist_powers: Annotated[Number, Called("Resisting Powers")] = 0
    shifts: Annotated[Stats, Called("Stat ranges")] = Field(default_factory=Stats)
    description: Annotated[Text, Called("What else it does")] = ""


class Skill(Entry):
    """A Power may have a `limitation`. The two effects describe a Skill that isn't the book's."""

    focus: Annotated[Name, Merging.IDENTIFIES, _FOLLOWER] = ""
    advanced: bool = False
    limitation: RareText = ""
    basic_effect: Annotated[RareText, Called("What it does at Basic")] = ""
    advanced_effect: Annotated[RareText, Called("What Advanced adds")] = ""


class Advancement(Model):
    """One purchase with Exp. Only a Skill or a Definition needs more than its `kind`."""

    kind: Annotated[AdvancementKind, Merging.IDENTIFIES, Called("What was bought")] = (
        AdvancementKind.STRENGTH
    )
    name: Annotated[RareName, NameIn(("skills",))] = ""
    focus: Annotated[RareName, Merging.IDENTIFIES, _FOLLOWER] = ""
    limitation: RareText = ""
    basic_effect: Annotated[RareText, Called("What it does at Basic")] = ""
    advanced_effect: Annotated[RareText, Called("What Advanced adds")] = ""
    # As in an `Entry`, for a Skill from our starter pack.
    starter: Annotated[InFormat2[bool], Called("Herofolio's own, not the book's")] = False


class GearSource(Choice):
    """How a hero came by a piece of gear. Only what was bought costs Coins."""

    BOUGHT = "bought"
    KIT = "kit"
    FOUND = "found"
    # With Advanced Crafting, or as Advanced Healing's potion.
    MADE = "made"


class Gear(Entry):
    cost: Annotated[Number, Called("Cost in Coins")] = 0
    keywords: Text = ""
    source: Annotated[GearSource, Called("How you got it")] = GearSource.BOUGHT

    @property
    def pieces(self) -> int:
        """How many things this row stands for."""
        return 1

    @property
    def paid(self) -> int:
        """The Coins that this row cost the hero."""
        if self.source is not GearSource.BOUGHT:
            return 0
        return max(self.cost, 0) * self.pieces

    def uses_format_2(self) -> bool:
        return self.source is GearSource.MADE or super().uses_format_2()


class Weapon(Gear):
    """`range` is in yards. At 0 the weapon is for melee, and `ammo` isn't used."""

    group: Name = ""
    stat: Annotated[Stat, Called("Attacks with")] = Stat.STRENGTH
    modifier: Number = 0
    range: Number = 0
    ammo: Number = AMMO

    @property
    def is_power_weapon(self) -> bool:
        return folded(self.group) == folded(POWER_WEAPONS)


class Armor(Gear):
    group: ArmorGroup = ArmorGroup.LIGHT
    defense: Number = 0
    armor_roll: Annotated[Name, Called("Armor Roll")] = ""
    encumbrance: Number = 0
    worn: bool = True

    @property
    def is_mage_armor(self) -> bool:
        return self.group is ArmorGroup.POWER


class Item(Gear):
    """`quantity` is all that were got, so using one up gives no Coins back."""

    quantity: Number = 1
    used: Annotated[InFormat2[Number], Called("Used up")] = 0
    heals: Annotated[InFormat2[Number], Called("Endurance restored when drunk")] = 0

    @property
    def left(self) -> int:
        """How many the hero still has."""
        return max(self.quantity - self.used, 0)

    @property
    def restores(self) -> int:
        """The Endurance that drinking one restores: 0 unless it is a potion."""
        # Format 1 stored our own potion's effect only in words.
        if not self.heals and self.starter and folded(self.name) == folded(POTION.name):
            return POTION.heals
        return max(self.heals, 0)

    @property
    def pieces(self) -> int:
        return max(self.quantity, 0)


# The book's potions are on its Gear Sheet, so this one is ours.
POTION = Item(
    name="Healing Potion", starter=True, cost=6, keywords="One use, restores 2 Endurance", heals=2
)


class FollowerAttack(Model):
    """What a follower or a creature fights with. `range` is in yards, and 0 for melee."""

    name: Annotated[Name, Called("Fights with")] = ""
    group: Name = ""
    stat: Annotated[Stat, Called("Attacks with")] = Stat.STRENGTH
    modifier: Number = 0
    range: Number = 0


_BARE_HANDS = FollowerAttack()
StoredAttack = Annotated[
    FollowerAttack, Added.IN_FORMAT_2, Field(exclude_if=lambda attack: attack == _BARE_HANDS)
]


class Hirelings(Model):
    name: Name = ""
    stats: Stats = Field(default_factory=Stats)
    attack: StoredAttack = _BARE_HANDS


class Minion(Entry):
    """The follower whose name is the focus of a Minion/Relic Skill."""

    description: Text = ""
    beast: bool = False
    stats: Stats = Field(default_factory=Stats)
    skills: Items[Skill] = ()
    advancements: Items[Advancement] = ()
    # What the Advanced Skill brings in place of the follower's 12 Exp.
    hirelings: Hirelings | None = None
    attack: StoredAttack = _BARE_HANDS


class Creature(Entry):
    """One that the hero can bring for a while. Summoning and Illusion have a `difficulty`."""

    kind: CreatureKind = CreatureKind.SUMMONED
    difficulty: Difficulty = Difficulty.ORDINARY
    description: Text = ""
    stats: Stats = Field(default_factory=Stats)
    skills: Items[Skill] = ()
    # Each takes the place of a Skill.
    abilities: Annotated[Items[Name], Called("Special abilities")] = ()
    attack: StoredAttack = _BARE_HANDS

    @property
    def advancements(self) -> tuple[Advancement, ...]:
        """It doesn't stay long enough to earn Exp."""
        return ()

    def uses_format_2(self) -> bool:
        return True


class CraftedBonus(Model):
    """What a relic from Advanced Crafting does: +1 to one Stat, for one kind of task."""

    stat: Stat = Stat.STRENGTH
    task: Annotated[Name, Called("Kind of task")] = ""


class Relic(Entry):
    """The relic whose name is the focus of a Minion/Relic Skill. A `crafted` one needs none."""

    basic_effect: Annotated[Text, Called("What it does")] = ""
    advanced_effect: Annotated[Text, Called("What the Advanced Skill adds")] = ""
    crafted: Annotated[InFormat2[CraftedBonus | None], Called("Made with Crafting")] = None


def is_crafted(row: Minion | Relic) -> bool:
    """Whether it is a relic from Crafting, and so is tied to no Minion/Relic Skill."""
    return isinstance(row, Relic) and row.crafted is not None


class AdventurersCharacter(Character):
    game: Name = "adventurers"
    play: AdventurersPlay = Field(
        default_factory=AdventurersPlay, exclude_if=lambda play: play.untouched
    )
    method: Method = Method.STANDARD
    race: Race = Race.HUMAN
    custom_race: Annotated[RaceEntry | None, Called("Your own race")] = None
    wealth: Wealth = Wealth.NORMAL
    concept: Concept = Field(default_factory=Concept)
    stats: Stats = Field(default_factory=Stats)
    skills: Items[Skill] = ()
    kit: Annotated[bool, Called("A kit in place of the starting Coins")] = False
    coins_earned: Annotated[Number, Called("Coins earned in play")] = 0
    weapons: Items[Weapon] = ()
    armor: Items[Armor] = ()
    items: Items[Item] = ()
    encumbered: bool = False
    minions: Annotated[Items[Minion], Called("Followers")] = ()
    relics: Items[Relic] = ()
    creatures: InFormat2[Items[Creature]] = ()
    exp_earned: Annotated[Number, Called("Exp earned in play")] = 0
    advancements: Items[Advancement] = ()

    @property
    def worn_armor(self) -> Armor | None:
        """The armor that counts. Where several are worn, that is the first."""
        return next((armor for armor in self.armor if armor.worn), None)
