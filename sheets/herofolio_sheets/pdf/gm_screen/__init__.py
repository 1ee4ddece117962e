"""The GM's screen: a party's numbers side by side, how each member stands, and the rules."""
