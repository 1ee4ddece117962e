import pytest

from herofolio_assets.colours import DARK, LIGHT, accent_colours
from herofolio_desktop.games import GAMES


def contrast(first, second):
    def luminance(colour):
        channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("accent", [LIGHT["brand"], *(game.accent for game in GAMES.values())])
def test_text_meets_wcag_aa(dark, accent):
    colours = (DARK if dark else LIGHT) | accent_colours(accent, dark)
    pairs = [
        (ink, paper)
        for ink in ("text", "muted", "accent", "error", "todo", "good")
        for paper in ("ground", "surface", "tint")
    ]
    pairs += [("faint", "surface"), ("muted", "sunken"), ("on_accent", "accent"), ("on_bar", "bar")]
    assert [(a, b) for a, b in pairs if contrast(colours[a], colours[b]) < 4.5] == []


def test_the_window_changes_with_the_theme(player):
    player.new("arium")

    def lightness():
        return player.window.grab().toImage().pixelColor(20, 650).lightness()

    assert lightness() > 200
    player.window.do("dark")
    assert lightness() < 60
