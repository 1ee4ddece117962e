"""Reading a game file into the same formulas, pools and rolls that the built-in games use."""
