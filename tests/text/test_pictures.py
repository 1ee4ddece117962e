"""Pictures come out as a browser shows them on white, or with a true message."""

import io
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QColorSpace, QImage
from PySide6.QtWidgets import QApplication

from herofolio_rules.errors import HerofolioError
from herofolio_rules.pictures.portraits import read_picture, read_portrait
from support.characters import make

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
GREY, RGB, PALETTE, GREY_ALPHA, RGB_ALPHA = 0, 2, 3, 4, 6
PRESS_PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
# By the matrices in CSS Color 4, this colour of Display P3 is that one of sRGB.
IN_P3, IN_SRGB = (200, 100, 50), (215, 93, 31)
# Half of full light, in a profile with no gamma, is this in sRGB.
HALF_LIGHT = (188, 188, 188)
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)


def png(colour_type, depth, rows, width=2, **chunks):
    """Built by hand, since Pillow writes few of PNG's forms."""
    header = struct.pack(">IIBBBBB", width, len(rows), depth, colour_type, 0, 0, 0)
    packer = zlib.compressobj(1)
    pixels = b"".join(packer.compress(b"\0" + row) for row in rows) + packer.flush()
    data = b"\x89PNG\r\n\x1a\n"
    for name, body in {"IHDR": header, **chunks, "IDAT": pixels, "IEND": b""}.items():
        named = name.encode() + body
        data += struct.pack(">I", len(body)) + named + struct.pack(">I", zlib.crc32(named))
    return data


def wide(*numbers):
    return struct.pack(f">{len(numbers)}H", *numbers)


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def colour_of(data):
    return pytest.approx(read_picture(data).getpixel((0, 0)), abs=3)


def profile(*how):
    return bytes(QColorSpace(*how).iccProfile().data())


# The first pixel is transparent, and the second is black.
TRANSPARENT = {
    "grey 2": png(GREY, 2, [b"\x40"], tRNS=wide(1)),
    "grey 4": png(GREY, 4, [b"\x30"], tRNS=wide(3)),
    "grey 8": png(GREY, 8, [b"\x09\0"], tRNS=wide(9)),
    "grey 16": png(GREY, 16, [wide(1, 0)], tRNS=wide(1)),
    "colour 8": png(RGB, 8, [b"\1\2\3\0\0\0"], tRNS=wide(1, 2, 3)),
    "colour 16": png(RGB, 16, [wide(300, 700, 5000, 0, 0, 0)], tRNS=wide(300, 700, 5000)),
    "colour 16, nearly alike": png(RGB, 16, [wide(0, 0, 1, 0, 0, 0)], tRNS=wide(0, 0, 1)),
    "palette 1": png(PALETTE, 1, [b"\x40"], PLTE=bytes(6), tRNS=b"\0"),
    "palette 8": png(PALETTE, 8, [b"\1\0"], PLTE=bytes(6), tRNS=b"\xff\0"),
    "grey and alpha 8": png(GREY_ALPHA, 8, [b"\0\0\0\xff"]),
    "grey and alpha 16": png(GREY_ALPHA, 16, [wide(0, 0, 0, 65535)]),
    "colour and alpha 8": png(RGB_ALPHA, 8, [bytes(7) + b"\xff"]),
    "colour and alpha 16": png(RGB_ALPHA, 16, [bytes(14) + b"\xff\xff"]),
}


@pytest.mark.parametrize("form", TRANSPARENT)
def test_every_form_of_transparency_is_white(form):
    picture = read_picture(TRANSPARENT[form])
    assert [picture.getpixel((x, 0)) for x in (0, 1)] == [WHITE, BLACK]


def test_black_can_be_the_transparent_colour():
    for depth, row in ((1, b"\0"), (8, bytes(2)), (16, bytes(4))):
        assert colour_of(png(GREY, depth, [row], tRNS=wide(0))) == WHITE


def test_half_transparent_black_is_grey():
    assert colour_of(png(PALETTE, 8, [bytes(2)], PLTE=bytes(3), tRNS=b"\x80")) == (127, 127, 127)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF", "AVIF"])
def test_a_colour_profile_is_heeded(kind):
    p3 = profile(QColorSpace.NamedColorSpace.DisplayP3)
    best = {} if kind == "TIFF" else {"quality": 100}
    data = saved(Image.new("RGB", (16, 16), IN_P3), kind, icc_profile=p3, **best)
    assert colour_of(data) == IN_SRGB


def test_a_grey_profile_and_a_pngs_gamma_are_heeded():
    linear = profile(QPointF(0.3457, 0.3585), QColorSpace.TransferFunction.Linear)
    assert colour_of(saved(Image.new("L", (8, 8), 128), "JPEG", icc_profile=linear)) == HALF_LIGHT
    assert colour_of(png(GREY, 8, [b"\x80\x80"], gAMA=struct.pack(">I", 100_000))) == HALF_LIGHT


@pytest.mark.skipif(not PRESS_PROFILE.exists(), reason="no Ghostscript")
def test_a_printers_profile_is_heeded():
    cyan = Image.new("CMYK", (8, 8), (255, 0, 0, 0))
    # Process cyan, as an American press prints it, is #00AEEF.
    assert colour_of(saved(cyan, "JPEG", icc_profile=PRESS_PROFILE.read_bytes())) == (0, 174, 239)


def test_a_profile_that_is_damaged_or_doesnt_suit_is_ignored():
    grey = profile(QPointF(0.3457, 0.3585), QColorSpace.TransferFunction.Linear)
    for wrong in (b"nonsense", grey):
        assert colour_of(saved(Image.new("RGB", (8, 8), IN_P3), "PNG", icc_profile=wrong)) == IN_P3


@pytest.mark.parametrize(
    ("mode", "level"),
    [("F", 0.5), ("I", 32768), ("I;16", 32768), ("I;16B", 32768), ("LA", (128, 255))],
)
def test_deep_grey_tiffs_are_grey(mode, level):
    assert colour_of(saved(Image.new(mode, (8, 8), level), "TIFF")) == (128, 128, 128)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_sideways_picture_is_turned_once(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = Image.new("RGB", (40, 20), "white")
    picture.paste(BLACK, (0, 0, 20, 20))
    upright = read_picture(saved(picture, kind, exif=exif))
    assert upright.size == (20, 40)
    assert upright.getpixel((10, 5)) == pytest.approx(BLACK, abs=5)


def test_what_cant_be_read_is_named():
    tiff = saved(Image.new("RGB", (8, 8)), "TIFF")
    three_floats = tiff.replace(b"\x08\0\x08\0\x08\0", b"\x20\0\x20\0\x20\0")
    with pytest.raises(HerofolioError, match="a kind of TIFF that can't be read"):
        read_picture(three_floats)
    with pytest.raises(HerofolioError, match="HEIC pictures can't be read"):
        read_picture(HEIC)
    with pytest.raises(HerofolioError, match="over the limit of 65,535 pixels"):
        read_picture(png(GREY, 8, [bytes(70_000)], width=70_000))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_99_megapixels_need_little_more_memory_than_the_pixels_themselves(tmp_path):
    side = 9950
    (tmp_path / "large.png").write_bytes(png(RGB_ALPHA, 8, [b"\xff\0\0\xff" * side] * side, side))
    script = (
        "from herofolio_rules.pictures.portraits import read_picture;"
        "picture = read_picture(open('large.png', 'rb').read());"
        "assert picture.getcolors() == [(2400 * 2400, (255, 0, 0))];"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    kilobytes = int(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert kilobytes * 1024 < 1.25 * 4 * side * side


def test_a_pasted_picture_keeps_its_colours(player):
    player.open(make("arium"))
    image = QImage(40, 50, QImage.Format.Format_RGB32)
    image.fill(QColor(*IN_P3))
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    QApplication.clipboard().setImage(image)
    player.expect("Use it")
    player.window.do("paste")
    QApplication.clipboard().clear()  # It outlives the test.
    assert read_portrait(player.character.portrait).getpixel((5, 5)) == pytest.approx(
        IN_SRGB, abs=3
    )


def test_a_dropped_picture_is_known_by_what_it_holds(player, tmp_path):
    player.open(make("arium"))
    kinds = {
        "a.jfif": "JPEG",
        "b.avif": "AVIF",
        "c.mpo": "MPO",
        "no ending": "PNG",
        "d.jpg": "WEBP",
    }
    for number, (name, kind) in enumerate(kinds.items(), 1):
        picture = Image.new("RGB", (40, 50), (40 * number,) * 3)
        both_eyes = {"save_all": True, "append_images": [picture]} if kind == "MPO" else {}
        (tmp_path / name).write_bytes(saved(picture, kind, **both_eyes))
        player.expect("Use it")
        player.drop(tmp_path / name)
        grey = read_portrait(player.character.portrait).getpixel((5, 5))[0]
        assert grey == pytest.approx(40 * number, abs=3)
    (tmp_path / "e.heic").write_bytes(HEIC)
    player.expect("OK")
    player.drop(tmp_path / "e.heic")
    assert "HEIC pictures can't be read" in player.dialogs[-1]
