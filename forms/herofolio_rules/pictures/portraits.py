"""Pictures in, portraits out. A portrait is stored as the base64 of a small JPEG."""

import base64
import io
import math
import warnings

from PIL import ExifTags, Image, ImageOps, features

from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.pictures.colours import DecodedPicture, in_screen_colours
from herofolio_rules.pictures.kinds import READABLE, picture_kind

SIZE = (600, 750)
FORMATS = tuple(READABLE)
# The longest side that is kept: enough to crop a face out of, and small enough to drag about.
_WORKING = 2400
# A picture is converted in squares of about this side.
_SQUARE = 1024
_TOO_BIG = f"the picture is over the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels."
_ADVICE = "Open it in another program, and save it as a JPEG or a PNG."


def read_picture(data: bytes) -> Image.Image:
    """The picture as a browser shows it on white, of a workable size and without its metadata."""
    kind = _readable_kind(data)
    try:
        # Pillow warns below our own limit, and of damaged metadata that we drop anyway.
        with warnings.catch_warnings(action="ignore"):
            return _decode(data, kind)
    except Image.DecompressionBombError as error:
        raise HerofolioError(_TOO_BIG) from error
    except HerofolioError:
        raise
    except Exception as error:  # Pillow's decoders raise errors of many kinds.
        if kind == "TIFF":
            # TIFF has hundreds of kinds, and Pillow doesn't tell a rare one from a broken one.
            why = f"the picture is a kind of TIFF that can't be read, or is incomplete. {_ADVICE}"
            raise HerofolioError(why) from error
        raise HerofolioError("the picture is damaged.") from error


def _readable_kind(data: bytes) -> str:
    if len(data) > limits.PICTURE_BYTES:
        megabytes = limits.PICTURE_BYTES // 1_000_000
        raise HerofolioError(f"the picture is over the limit of {megabytes} MB.")
    kind = picture_kind(data)
    if kind is None:
        kinds = "JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF"
        raise HerofolioError(f"the picture is damaged, or isn't a {kinds}.")
    if kind not in FORMATS or (kind == "AVIF" and not features.check("avif")):
        raise HerofolioError(f"{kind} pictures can't be read here. {_ADVICE}")
    return kind


def _decode(data: bytes, kind: str) -> Image.Image:
    source = Image.open(io.BytesIO(data), formats=[kind])
    if source.width * source.height > limits.PICTURE_PIXELS:
        raise HerofolioError(_TOO_BIG)
    if max(source.size) > limits.PICTURE_SIDE:
        limit = f"{limits.PICTURE_SIDE:,} pixels"
        raise HerofolioError(f"a side of the picture is over the limit of {limit}.")
    source.draft(None, (_WORKING, _WORKING))  # A large JPEG can be decoded at a smaller size.
    picture = _reduce(DecodedPicture(source, data))
    orientation = source.getexif().get(ExifTags.Base.Orientation, 1)
    source.close()
    picture.thumbnail((_WORKING, _WORKING))
    page = Image.new("RGB", picture.size, "white")
    opacity = picture.getchannel("A") if picture.mode == "RGBA" else None
    page.paste(in_screen_colours(picture, source), mask=opacity)
    page.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(page, in_place=True)
    return page


def _reduce(decoded: DecodedPicture) -> Image.Image:
    """Smaller by a whole factor, and made square by square so as to need little memory."""
    width, height = decoded.size
    factor = max(1, max(width, height) // _WORKING)
    step = _SQUARE // factor * factor
    small = Image.new(decoded.mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, step):
        for left in range(0, width, step):
            square = decoded.part((left, top, min(left + step, width), min(top + step, height)))
            small.paste(square.reduce(factor), (left // factor, top // factor))
    return small


def read_portrait(portrait: str) -> Image.Image:
    """The picture in a stored portrait."""
    return read_picture(base64.b64decode(portrait))


def as_jpeg(picture: Image.Image, size: tuple[int, int]) -> bytes:
    """A JPEG of `picture`, made smaller if need be to fit within `size`."""
    small, file = picture.copy(), io.BytesIO()
    small.thumbnail(size, Image.Resampling.LANCZOS)
    small.save(file, "JPEG", quality=86)
    return file.getvalue()


def as_portrait(picture: Image.Image) -> str:
    """`picture` as a character stores it."""
    return base64.b64encode(as_jpeg(picture, SIZE)).decode()
