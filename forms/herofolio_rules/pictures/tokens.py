"""A portrait as a round token, for a virtual tabletop."""

import base64
import io

from PIL import Image, ImageDraw, ImageOps

from herofolio_rules.errors import HerofolioError

SIDE = 512
_RING = 22
# A circle is drawn this many times as large and then reduced, which smooths its edge.
_OVERSAMPLING = 4
# In a tall portrait the face is above the middle.
_CENTRE = (0.5, 0.25)


def round_token(portrait: str, colour: str) -> bytes:
    """A PNG of the stored `portrait` inside a ring of `colour`, and transparent outside that."""
    try:
        with Image.open(io.BytesIO(base64.b64decode(portrait))) as stored:
            face = ImageOps.fit(stored.convert("RGB"), (SIDE, SIDE), centering=_CENTRE)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise HerofolioError("the portrait is damaged. Choose the picture again.") from error
    token = Image.new("RGB", (SIDE, SIDE), colour)
    token.paste(face, mask=_disc(inset=_RING))
    token.putalpha(_disc(inset=0))
    file = io.BytesIO()
    token.save(file, "PNG")
    return file.getvalue()


def _disc(inset: int) -> Image.Image:
    side, edge = SIDE * _OVERSAMPLING, inset * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((edge, edge, side - edge - 1, side - edge - 1), fill=255)
    return mask.reduce(_OVERSAMPLING)
