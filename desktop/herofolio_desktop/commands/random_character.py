"""`herofolio random`: a complete, legal character."""

from argparse import Namespace
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.commands.in_and_out import files_among, game_named, write_output
from herofolio_desktop.commands.terminal import ExitStatus
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.inventing import random_character
from herofolio_desktop.overwriting import refuse_input
from herofolio_rules.documents import files
from herofolio_rules.documents.packs import Pack, read_pack
from herofolio_rules.errors import HerofolioError


def run(arguments: Namespace, games: GameRegistry) -> ExitStatus:
    game = game_named(arguments.game, games)
    packs = [_load_pack_for(game.played_as, path, games) for path in arguments.pack]
    refuse_input(arguments.output, files_among(*arguments.pack, arguments.game))
    character = random_character(game, arguments.seed, packs)
    write_output(arguments.output, files.to_bytes(character), games)
    return ExitStatus.OK


def _load_pack_for(game_id: str, path: Path, games: GameRegistry) -> Pack:
    pack = disk.read(path, lambda data: read_pack(data, games.rules))
    if pack.game != game_id:
        raise HerofolioError(f"{path}: this pack is for {games[pack.game].title}.")
    return pack
