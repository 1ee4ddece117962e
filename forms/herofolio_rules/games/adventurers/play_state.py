"""What changes at the table. `evaluate` reads none of it."""

from typing import Annotated

from herofolio_rules.documents.labels import Called, figure_label
from herofolio_rules.documents.model import Choice, Items, Merging, Model, Name, Number, Text
from herofolio_rules.documents.play_state import Play


class UsedUp(Model):
    """What one weapon or follower has used up. `of` is the key of its Attack or Endurance."""

    of: Annotated[Text, Merging.IDENTIFIES, Merging.FIGURE_KEY, Called("Weapon or follower")] = ""
    used: Annotated[Number, Called("Used up")] = 0

    def as_words(self) -> str:
        return f"{figure_label(self.of)}: {self.used} used up"


class RollKind(Choice):
    PLAIN = "plain"
    ATTACK = "attack"
    DEFENSE = "defense"
    HEALING = "healing"


class PreparedRoll(Model):
    """A roll that is ready for its dice, with all that will follow from them."""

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
    """The latest roll, which is kept while Heroism can still change it."""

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

    def used(self, key: str) -> int:
        """The shots fired by a weapon, or the damage taken by a follower."""
        return next((tally.used for tally in self.tallies if tally.of == key), 0)
