"""A game's look as CSS: its colours in light and dark, its emblem and its display face."""

import base64
import string
from pathlib import Path

import uharfbuzz

from herofolio_assets.colours import DARK, LIGHT, accent_colours
from herofolio_assets.identity import Identity
from herofolio_sheets.drawing.pen import Look

_USED = ("ground", "surface", "sunken", "line", "edge", "text", "muted", "good", "bad", "notice")
# Every page gets these letters, so its font tells nothing but the headings' other ones.
_LETTERS = string.printable + "−–’†×½"


def look_as_css(game: Identity, look: Look, headings: str) -> str:
    """`headings` are the texts that the display face must be able to set."""
    font = _data_url("font/ttf", _subset(look.display.file, _LETTERS + headings))
    emblem = _data_url("image/svg+xml", game.emblem.read_bytes())
    return (
        f"@font-face {{ font-family: Display; src: url({font}); }}\n"
        f":root {{ --emblem: url({emblem}); --banner: {game.accent}; {_colours(game, False)} }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ {_colours(game, True)} }} }}\n"
    )


def _colours(game: Identity, dark: bool) -> str:
    theme = DARK if dark else LIGHT
    colours = {name: theme[name] for name in _USED} | accent_colours(game.accent, dark)
    return " ".join(f"--{name.replace('_', '-')}: {value};" for name, value in colours.items())


def _subset(font: Path, letters: str) -> bytes:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({ord(letter) for letter in letters})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(uharfbuzz.Face(font.read_bytes()), wanted).blob.data)


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
