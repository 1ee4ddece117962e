"""Where the fonts are. They come from packages, which hold them under `files/`."""

from importlib.util import find_spec
from pathlib import Path

FAMILY = "Fira Sans"


def package_folder(package: str) -> Path:
    """An installed package's folder, found without the cost of importing it."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(package)
    return Path(next(iter(spec.submodule_search_locations)))


def font_file(package: str, name: str) -> Path:
    return package_folder(package) / "files" / name


def other_scripts() -> list[Path]:
    """For Arabic, Hebrew, Devanagari and Thai."""
    return [
        font_file("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
        font_file("fontpkg_heebo", "Heebo[wght].ttf"),
        font_file("fontpkg_noto_sans_devanagari", "NotoSansDevanagari[wdth,wght].ttf"),
        font_file("fontpkg_noto_sans_thai", "NotoSansThai[wdth,wght].ttf"),
    ]


REGULAR = font_file("fontpkg_fira_sans", "FiraSans-Regular.ttf")
SEMIBOLD = font_file("fontpkg_fira_sans", "FiraSans-SemiBold.ttf")
