"""How an Arium character stands at the table."""

from herofolio_rules.model import Items, Name, Number
from herofolio_rules.play import Play


class AriumPlay(Play):
    # Current Health is Health less this, and may be below 0.
    damage: Number = 0
    # The part of the damage that a Complication put beyond healing until the fight ends.
    unhealable: Number = 0
    # Brought back to Health 1, and held there until real medical care.
    stabilized: bool = False
    # Rounds since falling, while not stabilized.
    rounds_down: Number = 0
    dead: bool = False
    death_rule: bool = False
    # The round of the fight, or 0 outside one.
    round: Number = 0
    # The Hits of the initiative Test.
    initiative: Number = 0
    # Discovery Tokens in hand are the starting number less this, which is negative after a gain.
    tokens_spent: Number = 0
    # Earned by failing, this game night.
    tokens_earned: Number = 0
    # How many of the three boxes are ticked.
    inventory: Number = 0
    night: Number = 0
    stars: Items[Name] = ()
    wishes: Items[Name] = ()
