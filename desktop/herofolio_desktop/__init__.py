"""The program: command line, window, storage and the registry of games."""

__version__ = "0.2.0"
