"""A game file at the table: its pools, rolls and rests, in Play, in encounters and in parties."""
