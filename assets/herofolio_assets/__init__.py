"""Files that the program ships: icon, emblems, fonts, example characters and starter packs."""

from pathlib import Path

ROOT = Path(__file__).parent
ICON = ROOT / "icon.svg"
