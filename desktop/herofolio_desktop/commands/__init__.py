"""The commands of the command line, one to a module. `parsing.py` has their options."""
