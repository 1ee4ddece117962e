"""A game file that can be offered before it is read. Reading one loads the models and a parser."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache

from herofolio_assets.identity import Identity
from herofolio_desktop.games.game import Game


def unread_game(identity: Identity, read: Callable[[], Game], base: Game | None) -> Game:
    """Make a game that calls `read` when a part is first asked for. A hack has a `base`."""
    game = cache(read)
    return Game(
        **asdict(identity),
        rules=lambda: game().rules(),
        ideas=lambda: game().ideas(),
        gains=lambda character: game().gains(character),
        combat=lambda: game().combat(),
        form=lambda: game().form(),
        table_form=lambda: game().table_form(),
        play=lambda: game().play(),
        sheet=lambda: game().sheet(),
        party=lambda: game().party_play(),
        opponent=base.opponent if base else None,
        topics=base.topics if base else None,
    )
