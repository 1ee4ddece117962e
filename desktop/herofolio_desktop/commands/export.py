"""`herofolio export`: a sheet as a page for a phone, as pictures, or as text."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from herofolio_desktop import exports
from herofolio_desktop.commands.in_and_out import (
    files_among,
    read_characters,
    use_game_file,
    write_output,
)
from herofolio_desktop.commands.sheets import keep_versions
from herofolio_desktop.commands.terminal import ExitStatus
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.home import data_folder
from herofolio_desktop.jobs import Job, with_design
from herofolio_desktop.library.folder import Library
from herofolio_desktop.overwriting import refuse_input
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.chat import TextFormat, for_chat
from herofolio_sheets.options import Options

_PAGE, _PICTURE = ".html", ".png"
_ADVICE = (
    "end the name in .html for a pocket sheet, .md for Markdown, .txt for plain text, or .png for "
    "pictures."
)


def run(arguments: Namespace, games: GameRegistry) -> ExitStatus:
    _check(arguments)
    output, inputs = arguments.output, files_among(arguments.file, arguments.game)
    game = use_game_file(arguments.game, games) if arguments.game else None
    characters = read_characters(arguments.file, games, game)
    contents = _contents(arguments, characters, games)
    paths = exports.picture_paths(output, len(contents))
    for path in paths:
        refuse_input(path, inputs)
    for path, content in zip(paths, contents, strict=True):
        write_output(path, content, games)
    library, carries = Library(data_folder()), _ending(output) == _PAGE
    if carries and not (arguments.no_character or game) and library.holds(arguments.file):
        keep_versions(library, [(characters[0], arguments.file)])
    return ExitStatus.OK


def _ending(output: Path) -> str:
    return output.suffix.lower()


def _check(arguments: Namespace) -> None:
    ending = _ending(arguments.output)
    if ending not in (_PAGE, _PICTURE, *TextFormat):
        raise HerofolioError(f"{arguments.output}: {_ADVICE}")
    if arguments.token and ending != _PICTURE:
        raise HerofolioError("--token makes a picture: end the name in .png.")
    if arguments.short and ending not in list(TextFormat):
        raise HerofolioError("--short makes text: end the name in .md or .txt.")
    if arguments.whole_character and ending != _PAGE:
        raise HerofolioError("only a pocket sheet carries a character: end the name in .html.")


def _contents(
    arguments: Namespace, characters: Sequence[Character], games: GameRegistry
) -> list[bytes]:
    """What goes into each file. Only pictures of pages take more than one."""
    ending = _ending(arguments.output)
    if ending == _PAGE:
        carry, whole = not arguments.no_character, arguments.whole_character
        character = exports.only_one(characters, "a pocket sheet")
        return [exports.pocket_page(character, games, Options(carry=carry, whole_character=whole))]
    if arguments.token:
        return [exports.token_picture(exports.only_one(characters, "a token"), games)]
    if ending == _PICTURE:
        return exports.page_pictures(Job(tuple(characters)), games)
    if arguments.short:
        from herofolio_sheets.short_form import short_form

        subject = with_design(exports.only_one(characters, "a short form"), games)
        return [short_form(subject, TextFormat(ending)).encode()]
    from herofolio_sheets.text.export import as_text

    subjects = [with_design(each, games) for each in characters]
    return [for_chat(as_text(subjects, TextFormat(ending))).encode()]
