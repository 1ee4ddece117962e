"""The `kind` of a card, where it isn't a game's own kind of opponent.

These are the values of `FileKind`, which can't be imported without loading the models.
"""

CHARACTER = "character"
PARTY = "party"
ENCOUNTER = "encounter"
