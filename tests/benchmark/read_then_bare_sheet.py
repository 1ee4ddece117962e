"""A floor: reading a character's file as the program does, and then the bare script's sheet.

It has none of our layout. Its arguments are the PDF, the character and its game's own fonts.
"""

import sys
from pathlib import Path

from herofolio_rules import tuning

tuning.begin()
tuning.prepare_for_sheets()

import bare_sheet  # noqa: E402

from herofolio_desktop import storage  # noqa: E402
from herofolio_desktop.games.built_in import built_in_games  # noqa: E402

games = built_in_games()
games.evaluate(storage.load(Path(sys.argv[2]), games))
Path(sys.argv[1]).write_bytes(bare_sheet.sheet(*sys.argv[3:]))
