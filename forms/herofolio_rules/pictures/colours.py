"""What a picture's numbers mean: its depth, its transparent colour and its colour profile."""

import io

from PIL import Image, ImageChops

# PNG's greys of under 8 bits. Pillow stretches the pixels to 255, but not the transparent grey.
_STRETCH = {"L;2": 85, "L;4": 17}
# By the colour space that a profile describes.
_PROFILE_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}
# What a PNG's gamma is on an ordinary screen.
_USUAL_GAMMA = 1 / 2.2


class DecodedPicture:
    """A decoded picture, which gives any part of itself in 8 bits, as RGBA or as CMYK.

    Converting a large picture all at once would take several times its size in memory.
    """

    def __init__(self, source: Image.Image, data: bytes) -> None:
        """`source` is `data`, opened and not yet loaded."""
        packing = source.tile[0].args if source.format == "PNG" else None  # type: ignore[attr-defined]
        source.load()
        self.size = source.size
        self.mode = "CMYK" if source.mode == "CMYK" else "RGBA"
        self._source = source
        self._white = _white_level(source)
        # The one colour that stands for "transparent", in a picture with no alpha.
        self._clear = source.info.get("transparency")
        self._clear_in_low_bytes: Image.Image | None = None
        if self._clear is not None and packing in _STRETCH:
            source.info["transparency"] = self._clear * _STRETCH[packing]
        elif self._clear is not None and packing == "RGB;16B":
            source.info["transparency"] = tuple(part >> 8 for part in self._clear)
            self._clear_in_low_bytes = _low_bytes(data)
            self._clear_in_low_bytes.info["transparency"] = tuple(p & 255 for p in self._clear)

    def part(self, box: tuple[int, int, int, int]) -> Image.Image:
        """The pixels inside `box`, which is left, top, right and bottom."""
        part = self._source.crop(box)
        if self._white:
            return self._deep_grey(part, self._white)
        if part.mode == "LAB":
            part = part.convert("RGB")
        part = part.convert(self.mode)
        if self._clear_in_low_bytes:
            low = self._clear_in_low_bytes.crop(box).convert("RGBA")
            part.putalpha(ImageChops.lighter(part.getchannel("A"), low.getchannel("A")))
        return part

    def _deep_grey(self, part: Image.Image, white: float) -> Image.Image:
        """Grey of 16 bits or more, which Pillow's own conversion would clip to white."""
        part.info.clear()
        deep = part if part.mode == "F" else part.convert("I")
        grey = deep.point(lambda level: level * (255 / white) + 0.5).convert("L")
        if self._clear is not None:
            opacities = [255] * 65536
            opacities[self._clear] = 0
            grey.putalpha(deep.point(opacities, "L"))
        return grey.convert("RGBA")


def _white_level(source: Image.Image) -> float | None:
    """The number that means white, in a grey picture of more than 8 bits."""
    if source.mode.startswith("I;16"):
        return 65535
    if source.mode not in ("I", "F"):
        return None
    # These have no fixed scale, so take the least of the usual ones that holds the picture.
    _, brightest = source.getextrema()
    assert not isinstance(brightest, tuple)
    return next((white for white in (1, 255, 65535) if brightest <= white), brightest)


def _low_bytes(png: bytes) -> Image.Image:
    """The half of a 16-bit PNG that Pillow drops, got by reading it in the other byte order."""
    picture = Image.open(io.BytesIO(png), formats=["PNG"])
    picture.tile = [picture.tile[0]._replace(args="RGB;16L")]
    picture.load()
    return picture


def in_screen_colours(picture: Image.Image, source: Image.Image) -> Image.Image:
    """`picture` in sRGB, without its alpha. It was made from the opened file `source`."""
    info = source.info
    if (profile := info.get("icc_profile")) and (managed := _through_profile(picture, profile)):
        return managed
    plain = picture.convert("RGB")
    gamma = info.get("gamma")
    if gamma and "srgb" not in info and abs(gamma - _USUAL_GAMMA) > 0.01:
        levels = [round(255 * (level / 255) ** (_USUAL_GAMMA / gamma)) for level in range(256)]
        return plain.point(levels * 3)
    return plain


def _through_profile(picture: Image.Image, profile: bytes) -> Image.Image | None:
    """None if the profile is damaged or doesn't suit the picture. Browsers then ignore it too."""
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode = _PROFILE_MODES.get(source.profile.xcolor_space)
        if mode is None or (mode == "CMYK") != (picture.mode == "CMYK"):
            return None
        if mode == "L" and not _is_grey(picture):
            return None
        screen = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(picture.convert(mode), source, screen, outputMode="RGB")
    except (OSError, TypeError, ValueError, ImageCms.PyCMSError):
        return None


def _is_grey(picture: Image.Image) -> bool:
    red, green, blue, _ = picture.split()
    return red.tobytes() == green.tobytes() == blue.tobytes()
