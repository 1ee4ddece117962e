"""Pictures in, portraits out. A portrait is stored as the base64 of a small JPEG."""

import base64
import io
import warnings

from PIL import Image, ImageOps

from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError

SIZE = (600, 750)
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
# Enough to crop a face out of, and small enough to drag about.
_WORKING = (2400, 2400)
_TOO_BIG = f"the picture is over the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels."


def read_picture(data: bytes) -> Image.Image:
    """Upright, on white, of a workable size, and without its metadata."""
    try:
        # Pillow warns below our own limit, and of damaged metadata that we drop anyway.
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(data), formats=FORMATS)
            if source.width * source.height > limits.PICTURE_PIXELS:
                raise HerofolioError(_TOO_BIG)
            source.draft("RGB", _WORKING)
            picture = ImageOps.exif_transpose(source)
            if picture.mode.startswith("I;16"):  # Converting would clip it to white.
                picture = picture.convert("I").point(lambda grey: grey / 256)
            picture = picture.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise HerofolioError(_TOO_BIG) from error
    except HerofolioError:
        raise
    except Exception as error:  # Pillow's decoders raise errors of many kinds.
        why = "the picture is damaged, or isn't a JPEG, PNG, WebP, GIF, BMP or TIFF."
        raise HerofolioError(why) from error
    picture.thumbnail(_WORKING)
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    return page


def read_portrait(portrait: str) -> Image.Image:
    return read_picture(base64.b64decode(portrait))


def as_jpeg(picture: Image.Image, size: tuple[int, int]) -> bytes:
    small, file = picture.copy(), io.BytesIO()
    small.thumbnail(size, Image.Resampling.LANCZOS)
    small.save(file, "JPEG", quality=86)
    return file.getvalue()


def as_portrait(picture: Image.Image) -> str:
    return base64.b64encode(as_jpeg(picture, SIZE)).decode()
