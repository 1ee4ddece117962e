"""How a game presents itself, in the window and on paper."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from herofolio_assets import ROOT


@dataclass(frozen=True)
class Identity:
    id: str
    title: str
    pitch: str
    credit: str
    # White text on it meets WCAG AA. The dark theme works out its own from this.
    accent: str

    @cached_property
    def emblem(self) -> Path:
        """The game's own emblem, or a plain die for a game that has none."""
        own = ROOT / "emblems" / f"{self.id}.svg"
        return own if own.exists() else ROOT / "emblems" / "plain-die.svg"

    @property
    def example(self) -> Path:
        """A finished character. Exists only for a built-in game."""
        return ROOT / "examples" / f"{self.id}.herofolio"

    @property
    def starter_pack(self) -> Path:
        """Exists only for a game whose book leaves lists out."""
        return ROOT / "packs" / f"{self.id}.herofolio-pack"
