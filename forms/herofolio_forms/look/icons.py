"""Icons are glyphs of the Phosphor font, so they take the colour and size of the text around them.

The font is read from qtawesome's folder: importing qtawesome would cost 0.3 s and 40 MB.
"""

from functools import cache

from herofolio_assets.fonts import package_folder

_FOLDER = package_folder("qtawesome") / "fonts"
FONT = next(_FOLDER.glob("phosphor-*.ttf"))
FAMILY = "Phosphor"


@cache
def glyph(name: str) -> str:
    """Return the letter that draws the icon called `name`, such as "trash"."""
    # The table is JSON, with lines such as `"trash": "0xf5f0"`. Parsing it all would take longer.
    table, before = _table(), f'"{name}": "'
    start = table.index(before) + len(before)
    return chr(int(table[start : table.index('"', start)], 16))


def is_glyph(text: str) -> bool:
    """Say whether `text` is one icon. The font keeps them in Unicode's area for private use."""
    return len(text) == 1 and "\ue000" <= text <= "\uf8ff"


@cache
def _table() -> str:
    return next(_FOLDER.glob("phosphor-*.json")).read_text("utf-8")
