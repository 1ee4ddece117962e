"""Random characters, and finishing a character by chance. The same seed gives the same result."""

from collections.abc import Sequence
from random import Random
from uuid import UUID

from herofolio_desktop.games import GAMES, Game
from herofolio_desktop.library.pack_store import load_pack
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C, Character
from herofolio_rules.documents.packs import Pack
from herofolio_rules.ideas import inventing


def random_character(game: Game, seed: int | None, packs: Sequence[Pack] = ()) -> Character:
    """A complete, legal character. The starter pack is drawn on as well as `packs`."""
    rng = _dice(game, seed)
    identifier = UUID(int=rng.getrandbits(128), version=4)
    empty: Character = edits.put(game.rules().character(), "id", str(identifier))
    return inventing.finish(empty, rng, _with_starter(game, packs))


def finished(character: C, seed: int | None, packs: Sequence[Pack] = ()) -> C:
    """`character` with whatever is still open filled in."""
    game = GAMES[character.game]
    return inventing.finish(character, _dice(game, seed), _with_starter(game, packs))


def _dice(game: Game, seed: int | None) -> Random:
    # As text, because Random drops a number's sign; in hex, which has no limit on its length.
    return Random(None if seed is None else f"{game.id} {seed:x}")


def _with_starter(game: Game, packs: Sequence[Pack]) -> list[Pack]:
    starter = [load_pack(game.starter_pack)] if game.starter_pack.exists() else []
    return [*(pack for pack in packs if pack not in starter), *starter]
