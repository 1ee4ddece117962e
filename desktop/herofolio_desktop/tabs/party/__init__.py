"""The tab of a party: its members, what the GM does to all of them, and its table's choices."""
