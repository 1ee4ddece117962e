"""Telling a picture, and its kind, by its first bytes. Names lie: a .jpg is often a WebP."""

import re

# How many bytes `picture_kind` needs.
START = 512

# Those that can be a portrait, by Pillow's names for them.
READABLE = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(?:....){0,8}avi[fs]",
}
# Those that we know only so as to say what they are.
_OTHERS = {
    "HEIC": rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "JPEG 2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
    "Photoshop": rb"8BPS",
    "GIMP": rb"gimp xcf",
    "ICO": rb"\0\0\x01\0[^\0]\0",
    "SVG": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].*)?<svg",
}


def picture_kind(data: bytes) -> str | None:
    """The name of the picture format that `data` starts with, if it is a picture."""
    for kind, signature in (READABLE | _OTHERS).items():
        if re.match(signature, data[:START], re.DOTALL):
            return kind
    return None
