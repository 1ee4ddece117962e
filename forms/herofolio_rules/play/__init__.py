"""What all games share at the table: dice, damage, pools and encounters."""
