"""What the window remembers."""

import shutil

import pytest
from PySide6.QtCore import QLocale

from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.shell.window import Window
from support.characters import FIXTURES, make


@pytest.fixture(autouse=True)
def as_it_was(theme):
    locale = QLocale()
    yield
    QLocale.setDefault(locale)
    theme.choose("system")


def test_size_theme_and_paper_are_remembered(player, theme):
    player.open(make("arium"))
    player.select(player.editor.papers, "Half-letter")
    player.window.do("dark")
    player.window.resize(700, 500)
    assert player.window.close()
    theme.choose("light")
    again = Window(theme, built_in_games())
    assert (again.size().toTuple(), theme.dark) == ((700, 500), True)
    assert again.services.paper == "half-letter"
    again.close()
    again.deleteLater()


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", "letter"), ("fr_CA", "letter"), ("C", "letter"), ("en_GB", "a4"), ("pl_PL", "a4")],
)
def test_the_first_paper_follows_the_locale(player, locale, paper):
    QLocale.setDefault(QLocale(locale))
    assert player.window.services.paper == paper


@pytest.mark.parametrize("sample", sorted(FIXTURES.glob("format-*/settings.json")))
def test_settings_of_every_released_format_are_read(player, home, theme, sample):
    home.mkdir(exist_ok=True)
    shutil.copy(sample, home)
    player.restart(killed=True)
    settings = player.window.services.settings
    assert (settings.damage, settings["sort"], theme.dark) == ("", "name", True)
    assert player.window.services.paper == "half-letter"
