"""A sheet as something other than a PDF: a page for a phone, or pictures."""

import io
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job, with_design
from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.options import Options

_POINTS_PER_INCH, _PIXELS_PER_INCH = 72, 150


def pocket_page(character: Character, games: GameRegistry, options: Options) -> bytes:
    """Make a character's pocket sheet."""
    from herofolio_sheets.html.page import pocket_sheet

    combat = games.of(character).combat() if is_player_character(character) else None
    return pocket_sheet(with_design(character, games), options, games.evaluate, combat)


def page_pictures(job: Job, games: GameRegistry) -> list[bytes]:
    """Make a PNG of each page. A picture carries no character."""
    import pypdfium2

    plain = replace(job, fillable=False, booklet=False, two_up=False, both_sides=False)
    pictures = []
    with pypdfium2.PdfDocument(plain.render(games, for_printer=True).pdf) as document:
        for page in document:
            picture, file = page.render(_PIXELS_PER_INCH / _POINTS_PER_INCH).to_pil(), io.BytesIO()
            picture.save(file, "PNG", dpi=(_PIXELS_PER_INCH, _PIXELS_PER_INCH))
            pictures.append(file.getvalue())
    return pictures


def picture_paths(first: Path, count: int) -> list[Path]:
    """The files for so many pages: `first`, and then that name with -2, -3 and so on."""
    return [first, *(first.with_stem(f"{first.stem}-{page}") for page in range(2, count + 1))]


def token_picture(character: Character, games: GameRegistry) -> bytes:
    """Make the portrait into a round PNG, for a virtual tabletop."""
    from herofolio_rules.pictures.tokens import round_token

    if not character.portrait:
        raise HerofolioError("a token is made from the portrait, and this character has none.")
    return round_token(character.portrait, games.of(character).accent)


def only_one(characters: Sequence[Character], what: str) -> Character:
    """The one character of a file. `what` is being made of it, such as "a token"."""
    if len(characters) > 1:
        raise HerofolioError(f"{what} is of one character, and this file holds {len(characters)}.")
    return characters[0]
