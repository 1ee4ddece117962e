"""Contrast, from the style sheets' own rules."""

import re

import pytest
from PySide6.QtGui import QColor

from access.contrast import contrast
from herofolio_assets import ROOT
from herofolio_assets.colours import DARK, LIGHT, accent_colours
from herofolio_forms.encounter.order import FOES
from support.game_files import HEAD, SHIPPED
from support.games import GAMES

SHEETS = "".join(file.read_text("utf-8") for file in sorted(ROOT.glob("*.qss")))
# A game file may ask for any colour.
ASKED_FOR = ("#ffff00", "#ffffff", "#000000", "#0000ff", "#ff0000", "#00ffff", "#808080")
GAME_FILES = [*SHIPPED.values(), *(f'{HEAD}accent = "{colour}"' for colour in ASKED_FOR)]
ACCENTS = [game.accent for game in (*GAMES.values(), *map(GAMES.from_text, GAME_FILES))]
# What a control, or text with no background of its own, may stand on.
PAPERS = ("ground", "surface", "tint")
# The dark bar, the toast, the notice and the desk hold only a few things.
ELSEWHERE = {
    "bar": ("on_bar", "bright"),
    "bar_hover": ("on_bar",),
    "notice": ("text", "muted"),
    "sunken": ("text", "muted"),
    "flash": ("text", "muted", "accent"),
    "accent_hover": ("on_accent",),
}
# WCAG asks nothing of what is disabled. A pill is a figure, which its words mark out.
EXEMPT = re.compile(r':disabled|look="pill"')


def rules(*keys):
    """Each rule that sets the first of `keys`: its selector, and the token that it gives each."""
    for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", re.sub(r"/\*.*?\*/", "", SHEETS)):
        found = [re.search(rf"(?<![\w-])(?:{key}):[^;$]*\$(\w+)", body) for key in keys]
        if found[0] and not EXEMPT.search(selector):
            yield selector.strip(), *(each and each[1] for each in found)


def wanted():
    """Each colour, what it stands on, and the ratio that it needs there."""
    for paper, inks in ELSEWHERE.items():
        yield from ((ink, paper, 4.5) for ink in inks)
    for selector, ink, paper in rules("color|placeholder-text-color", "background"):
        if re.search('look="(close|tab)"', selector):  # An icon, on a tab.
            yield from ((ink, paper, 3) for paper in ("surface", "bar"))
        elif paper or ink not in ELSEWHERE["bar"]:
            yield from ((ink, each, 4.5) for each in ([paper] if paper else PAPERS))
    for selector, edge in rules("border|border-color|border-left"):
        if re.search("Button|Edit|Box|::item", selector) and edge != "tint":
            yield from ((edge, paper, 3) for paper in PAPERS)
    for selector, handle in rules("background"):
        if re.search("Q(ScrollBar|Slider)", selector):
            yield from ((handle, paper, 3) for paper in (*PAPERS, "sunken"))


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
@pytest.mark.parametrize("accent", [LIGHT["brand"], *FOES, *ACCENTS])
def test_text_and_the_edges_of_controls_meet_wcag_aa(dark, accent):
    colours, pairs = (DARK if dark else LIGHT) | accent_colours(accent, dark), set(wanted())
    assert {("muted", "ground", 4.5), ("edge", "tint", 3), ("on_accent", "accent", 4.5)} < pairs
    ratios = {(a, b): (contrast(colours[a], colours[b]), least) for a, b, least in pairs}
    assert {pair: ratio for pair, (ratio, least) in ratios.items() if ratio < least} == {}


def test_the_style_sheets_have_no_colour_but_the_tokens():
    assert re.findall(r"#[0-9a-f]{3,8}\b|rgba?\(", SHEETS) == []


@pytest.mark.parametrize("accent", ACCENTS)
def test_a_covers_title_can_be_read_where_it_is_lightest(accent):
    assert contrast("#ffffff", QColor(accent).lighter(112).name()) >= 4.5


def test_a_placeholder_has_its_own_colour_and_not_half_of_the_texts(player):
    player.new("arium")
    for field in ("name", "concept.who"):
        assert player.field(field).palette().placeholderText().color() == QColor(LIGHT["faint"])


def test_the_window_changes_with_the_theme(player):
    player.new("arium")

    def lightness():
        return player.window.grab().toImage().pixelColor(20, 650).lightness()

    assert lightness() > 200
    player.window.do("dark")
    assert lightness() < 60
