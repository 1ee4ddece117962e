"""What can be open: a character, a party, an opponent or an encounter."""
