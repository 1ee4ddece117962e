"""Random characters. The same seed gives the same character, and seeds in a row different ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random
from uuid import UUID

from herofolio_desktop import disk
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.packs import Pack, read_pack
from herofolio_rules.ideas.dealing import Series


def random_character(game: Game, seed: int | None, packs: Sequence[Pack] = ()) -> Character:
    """Make a complete, legal character, drawing on `packs` and on the game's starter pack."""
    rng = _dice(game, seed)
    identifier = UUID(int=rng.getrandbits(128), version=4)
    empty = edits.put(game.rules().new(), "id", str(identifier))
    character: Character = game.finish(empty, rng, _with_starter(game, packs))
    return character


def random_member(game: Game, newcomer: Character, packs: Sequence[Pack]) -> Character:
    """As `random_character`, but from a party's `newcomer`, whose choices stay as they are."""
    start = edits.with_new_id(newcomer)
    character: Character = game.finish(start, Random(), _with_starter(game, packs))
    return character


def _dice(game: Game, seed: int | None) -> Random:
    if seed is None:
        seed = next(_unused_seeds(game.id))
    # As text, because Random drops a number's sign; in hex, which has no limit on its length.
    dice = Series(f"{game.id} {seed:x}")
    dice.turn = seed
    return dice


@cache
def _unused_seeds(game_id: str) -> Iterator[int]:
    """Seeds in a row from a random start, so that one press after another gives no repeats."""
    return count(Random().getrandbits(128))


def _with_starter(game: Game, packs: Sequence[Pack]) -> list[Pack]:
    """`packs`, and last of all the game's starter pack, if it has one."""
    if not game.starter_pack.exists():
        return list(packs)
    schemas = GameRegistry([replace(game, id=game.played_as)]).rules
    starter = disk.read(game.starter_pack, lambda data: read_pack(data, schemas))
    others = [pack for pack in packs if pack != starter]
    return [*others, starter]
