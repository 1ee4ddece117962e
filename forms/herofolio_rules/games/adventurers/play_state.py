"""What changes at the table. `evaluate` reads none of it."""

from typing import Annotated

from herofolio_rules.documents.labels import Called, figure_label
from herofolio_rules.documents.model import (
    Choice,
    InFormat2,
    Items,
    Merging,
    Model,
    Name,
    Number,
    Text,
)
from herofolio_rules.documents.play_state import Play
from herofolio_rules.text.wording import joined, numeral, signed


class UsedUp(Model):
    """What one weapon or follower has used up. `of` is the key of its Attack or Endurance."""

    of: Annotated[Text, Merging.IDENTIFIES, Merging.FIGURE_KEY, Called("Weapon or follower")] = ""
    used: Annotated[Number, Called("Used up")] = 0

    def as_words(self) -> str:
        return f"{figure_label(self.of)}: {self.used} used up"


class RollTopic(Choice):
    """The kinds of roll that Empower can change."""

    ATTACK = "attack"
    DEFENSE = "defense"
    STRENGTH = "strength"
    AGILITY = "agility"
    MIND = "mind"
    POWERS = "powers"


class Duration(Choice):
    SCENE = "scene"
    SESSION = "session"
    DAY = "day"
    WEEK = "week"
    PERMANENT = "permanent"

    @property
    def words(self) -> str:
        if self is Duration.PERMANENT:
            return "for good"
        return f"for the {self}" if self in (Duration.SCENE, Duration.SESSION) else f"for a {self}"


class EffectKind(Choice):
    EMPOWERED = "empowered"
    PROTECTED = "protected"
    INVESTIGATING = "investigating"
    CONTROLLED = "controlled"
    DECEIVED = "deceived"
    TRANSMUTED = "transmuted"
    # These two are borne by whoever has used Advanced Charisma, and work for their whole side.
    RALLYING = "rallying"
    DAUNTING = "daunting"


class Effect(Model):
    """What a Power or Advanced Charisma has left on somebody."""

    kind: Annotated[EffectKind, Merging.IDENTIFIES] = EffectKind.EMPOWERED
    # What Empower adds to the rolls of one `topic`, or the Mind that Protection defends with.
    amount: Number = 0
    topic: Annotated[RollTopic, Merging.IDENTIFIES, Called("Kind of roll")] = RollTopic.ATTACK
    mage_armor: Annotated[bool, Called("With Mage Armor")] = False
    lasts: Duration = Duration.SCENE

    @property
    def words(self) -> str:
        if self.kind is EffectKind.EMPOWERED:
            how = "Weakened" if self.amount < 0 else "Empowered"
            return f"{how} {signed(self.amount)} to {self.topic.label}"
        if self.kind is EffectKind.PROTECTED:
            mind = f"Protected by Mind {numeral(self.amount)}"
            return f"{mind} and Mage Armor" if self.mage_armor else mind
        return self.kind.label

    def as_words(self) -> str:
        return f"{self.words}, {self.lasts.words}"


class CompanionPlay(Model):
    """How a follower or a creature is doing. `of` is its key in `tallies`, which has its wounds."""

    of: Annotated[Text, Merging.IDENTIFIES, Merging.FIGURE_KEY, Called("Follower")] = ""
    # How long a creature that has been brought stays. A follower is always there.
    stays: Duration | None = None
    healing_attempts: Annotated[Number, Called("Healing attempts used")] = 0
    guarding: Annotated[bool, Called("Weaponcraft goes to Defense")] = False
    loses_attack: Annotated[bool, Called("Loses the next Attack")] = False
    dead: bool = False
    effects: Items[Effect] = ()

    def as_words(self) -> str:
        stay = f"here {self.stays.words}" if self.stays else ""
        effects = (effect.words for effect in self.effects)
        return joined(", ", figure_label(self.of), stay, "dead" if self.dead else "", *effects)


class RollKind(Choice):
    PLAIN = "plain"
    ATTACK = "attack"
    DEFENSE = "defense"
    HEALING = "healing"


class PreparedRoll(Model):
    """Format 1's description of a roll, with all that follows from its dice."""

    title: Name = ""
    kind: RollKind = RollKind.PLAIN
    bonus: Number = 0
    advantage: bool = False
    disadvantage: bool = False
    # The lowest natural roll that is a critical.
    critical_from: Number = 12
    # What the foe adds to its dice, or None if the roll isn't opposed.
    foe: Number | None = None
    # 1 if the foe has advantage, and −1 if it has disadvantage.
    foe_edge: Number = 0
    # The highest natural roll that brings Strain: 0 unless this is a Power.
    strain_to: Number = 0
    permanent: bool = False
    extra_damage: Number = 0
    doubled: bool = False
    # The Endurance that a success restores, and what a critical adds to that.
    heals: Number = 0
    critical_heals: Number = 0
    on_self: bool = False
    # In Defense: the Armor Roll as it is written, its bonus, and what more a success stops.
    armor_roll: Name = ""
    armor_bonus: Number = 0
    armor_extra: Number = 0
    # False for a follower, who has no Heroism.
    heroic: bool = True


class LastRoll(Model):
    """The latest roll, as format 1 kept it. It is read for a hit that was never taken."""

    check: PreparedRoll = PreparedRoll()
    dice: Items[Number] = ()
    foe_dice: Items[Number] = ()
    # The Endurance that it has cost so far, or below 0 restored.
    cost: Number = 0
    # Whether a Focus item has absorbed its Strain.
    absorbed: bool = False


class AdventurersPlay(Play):
    # Endurance lost, to wounds and to Strain.
    damage: Annotated[Number, Called("Endurance lost")] = 0
    # Below 0 when Heroism has risen above its usual figure.
    heroism_spent: Number = 0
    healing_attempts: Annotated[Number, Called("Healing attempts used")] = 0
    connections_rolls: Annotated[Number, Called("Connections rolls used")] = 0
    # Basic Weaponcraft's advantage goes to Defense this turn, and not to Attack.
    guarding: Annotated[bool, Called("Weaponcraft goes to Defense")] = False
    # After a fumbled Attack.
    loses_attack: Annotated[bool, Called("Loses the next Attack")] = False
    tallies: Annotated[
        Items[UsedUp], Merging.UNIQUE, Called("Shots fired and followers' wounds")
    ] = ()
    last_roll: Annotated[LastRoll | None, Merging.LATEST_ROLL] = None
    # At 0 Endurance, the GM decides.
    dead: InFormat2[bool] = False
    effects: InFormat2[Items[Effect]] = ()
    companions: Annotated[
        InFormat2[Items[CompanionPlay]], Merging.UNIQUE, Called("Followers and creatures")
    ] = ()
    # What Advanced Crafting and Advanced Healing have given in this adventure.
    crafted_coins: Annotated[InFormat2[Number], Called("Coins' worth of items crafted")] = 0
    free_potion_taken: InFormat2[bool] = False

    def companion(self, key: str) -> CompanionPlay:
        """How the follower or creature with this key is doing."""
        return next((each for each in self.companions if each.of == key), CompanionPlay(of=key))

    def used(self, key: str) -> int:
        """The shots fired by a weapon, or the damage taken by a follower."""
        return next((tally.used for tally in self.tallies if tally.of == key), 0)
