"""Finishing a character as the button "Finish this for me" does, without a window."""

import os
from pathlib import Path
from random import Random

from herofolio_desktop.library.pack_store import PackStore
from herofolio_rules.ideas.finishing import finish_for_me
from support.games import GAMES


def pack_store(game):
    """The packs in this test's own home."""
    return PackStore(GAMES[game], Path(os.environ["HEROFOLIO_HOME"]), games=GAMES)


def finished(character, seed, ticked=()):
    game, offers = GAMES[character.game], pack_store(character.game).offers
    return finish_for_me(character, game.rules(), game.finish, Random(seed), offers, ticked)
