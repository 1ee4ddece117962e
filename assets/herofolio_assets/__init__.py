"""Files that the program ships: icon, emblems, fonts, example characters and starter packs."""

from pathlib import Path

ROOT = Path(__file__).parent
ICON = ROOT / "icon.svg"


def manual_folder() -> Path:
    """The pages under docs/, which a built package holds a copy of."""
    built = ROOT / "manual"
    return built if built.is_dir() else ROOT.parent.parent / "docs"


def shipped_game_files() -> dict[str, Path]:
    """The game files that come with Herofolio, by their ids."""
    return {file.stem: file for file in sorted((ROOT / "games").iterdir())}
