"""The rules that choose what goes into the packaged program."""

import runpy
from pathlib import Path

import pytest

from herofolio_assets import fonts

ROOT = Path(__file__).parents[2]
contents = runpy.run_path(str(ROOT / "packaging/contents.py"))


@pytest.fixture(scope="module")
def shipped():
    return {Path(folder, Path(file).name).as_posix() for file, folder in contents["data"]()}


def test_only_the_fonts_that_we_use_are_shipped(shipped):
    for font in (fonts.REGULAR, fonts.SEMIBOLD, *fonts.other_scripts()):
        assert "/".join(font.parts[-3:]) in shipped
    assert "fontpkg_cardo/files/Cardo-Bold.ttf" in shipped
    assert fonts.REGULAR.with_name("FiraSans-Thin.ttf").exists()
    assert "fontpkg_fira_sans/files/FiraSans-Thin.ttf" not in shipped


def test_the_manual_and_the_assets_are_shipped(shipped):
    for name in ("manual/install.md", "manual/games/arium.md", "ideas/people.toml", "icon.svg"):
        assert f"herofolio_assets/{name}" in shipped


def test_modules_that_are_imported_by_name_are_shipped():
    assert {"herofolio_sheets.games.arium.fodder", "herofolio_forms.games.arrgs"} <= set(
        contents["modules"]()
    )
