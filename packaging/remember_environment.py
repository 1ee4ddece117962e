"""A run-time hook. PyInstaller runs it before its own, which overwrite the player's variables."""

from herofolio_desktop import environment

environment.remember()
