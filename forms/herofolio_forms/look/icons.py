"""Icons are glyphs of the Phosphor font, so they take the colour and size of the text around them.

The font is read from qtawesome's folder: importing qtawesome would cost 0.3 s and 40 MB.
"""

import json
from functools import cache

from herofolio_assets.fonts import package_folder

_FOLDER = package_folder("qtawesome") / "fonts"
FONT = next(_FOLDER.glob("phosphor-*.ttf"))
FAMILY = "Phosphor"


def glyph(name: str) -> str:
    """Return the letter that draws the icon called `name`, such as "trash"."""
    return chr(int(_codes()[name], 16))


def is_glyph(text: str) -> bool:
    """Say whether `text` is one icon. The font keeps them in Unicode's area for private use."""
    return len(text) == 1 and "\ue000" <= text <= "\uf8ff"


@cache
def _codes() -> dict[str, str]:
    codes: dict[str, str] = json.loads(next(_FOLDER.glob("phosphor-*.json")).read_bytes())
    return codes
