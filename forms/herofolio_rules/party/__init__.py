"""Running a party: how its members stand, and what the GM does to all of them at once.

A game describes its part in a `PartyPlay`, in its own `party.py`. The party's screen and the
printed GM's screen are both made from that.
"""
