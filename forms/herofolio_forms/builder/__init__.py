"""The frame of every game's form: its sections, budgets and problems."""
