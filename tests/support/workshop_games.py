"""The game files that the workshop's tests start from."""

from pathlib import Path

from herofolio_assets import ROOT

_FOLDER = Path(__file__).parents[1] / "workshop"
BY_HAND = (_FOLDER / "by_hand.herofolio-game").read_text("utf-8")
SALTMARSH = (_FOLDER / "saltmarsh.herofolio-game").read_text("utf-8")
SHIPPED = {path.stem: path.read_text("utf-8") for path in sorted((ROOT / "games").glob("*-game"))}
