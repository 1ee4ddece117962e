"""What changes at the table. `evaluate` reads none of it."""

from herofolio_rules.model import Items, Model, Number, Text
from herofolio_rules.play import Play


class Tally(Model):
    """What one weapon or follower has used up. `of` is the key of its Attack or Endurance."""

    of: Text = ""
    used: Number = 0


class AdventurersPlay(Play):
    # Endurance lost, to wounds and to Strain.
    damage: Number = 0
    # Below 0 when Heroism has risen above its usual figure.
    heroism_spent: Number = 0
    healing_attempts: Number = 0
    connections_rolls: Number = 0
    # After a fumbled Attack.
    loses_attack: bool = False
    tallies: Items[Tally] = ()

    def used(self, key: str) -> int:
        """The shots fired by a weapon, or the damage taken by a follower."""
        return next((tally.used for tally in self.tallies if tally.of == key), 0)
