"""The window's colours. Text meets WCAG AA on whatever it is put on, and so does `edge`.

`edge` outlines a control. `line` and `rim` only divide and decorate, or mark what is disabled.
"""

import colorsys

LIGHT = {
    "ground": "#f5f2eb",
    "surface": "#fffefb",
    "sunken": "#e7e2d7",
    "line": "#e0dacd",
    "rim": "#c2baa9",
    "edge": "#867f6e",
    "text": "#1d2433",
    "muted": "#585f6f",
    "faint": "#62656d",
    "bar": "#1d2433",
    "on_bar": "#d5d9e2",
    "bar_hover": "#333c50",
    "bright": "#ffffff",
    "dim": "#5a6376",
    "brand": "#2f3f66",
    "error": "#b3261e",
    "todo": "#865700",
    "good": "#26703a",
    "bad": "#8f3b12",
    "bad_tint": "#fbeee3",
    "notice": "#fbeecb",
}
DARK = {
    "ground": "#171b23",
    "surface": "#202631",
    "sunken": "#10131a",
    "line": "#303846",
    "rim": "#4a5466",
    "edge": "#7a8599",
    "text": "#eceef2",
    "muted": "#aab2c0",
    "faint": "#9fa8b7",
    "bar": "#0b0e13",
    "on_bar": "#c6ccd8",
    "bar_hover": "#262d3a",
    "bright": "#ffffff",
    "dim": "#5a6376",
    "brand": "#a3b5e0",
    "error": "#ff9188",
    "todo": "#ecbb5a",
    "good": "#7fcf94",
    "bad": "#f0a878",
    "bad_tint": "#352e2d",
    "notice": "#3a3220",
}


def accent_colours(accent: str, dark: bool) -> dict[str, str]:
    colours = DARK if dark else LIGHT
    if dark:
        hue, _, saturation = colorsys.rgb_to_hls(*_channels(accent))
        accent = _hex(colorsys.hls_to_rgb(hue, 0.73, min(saturation, 0.55)))
    return {
        "accent": accent,
        "on_accent": colours["sunken" if dark else "surface"],
        "accent_hover": _mix(accent, colours["text"], 0.25),
        "tint": _wash(colours, accent, 12 if dark else 9),
        "flash": _wash(colours, accent, 16),
    }


def dark_enough(accent: str) -> str:
    """`accent`, or a darker shade of it where it would be too pale to read on or in."""
    while not _is_readable(accent, LIGHT["sunken"]):
        accent = _mix(accent, "#000000", 0.04)
    return accent


def _wash(colours: dict[str, str], accent: str, most: int) -> str:
    """The surface with `most` percent of `accent` in it, or less if text on it needs that."""
    for percent in range(most, 0, -1):
        paper = _mix(colours["surface"], accent, percent / 100)
        if _is_readable(accent, paper) and _is_readable(colours["muted"], paper):
            return paper
    return colours["surface"]


def _is_readable(ink: str, paper: str) -> bool:
    darker, lighter = sorted((_luminance(ink), _luminance(paper)))
    return (lighter + 0.05) / (darker + 0.05) >= 4.5


def _luminance(colour: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else float(((each + 0.055) / 1.055) ** 2.4)
        for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return _hex(tuple(a + (b - a) * share for a, b in pairs))


def _channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _hex(channels: tuple[float, ...]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
