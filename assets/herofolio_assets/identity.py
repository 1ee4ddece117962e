"""How a game presents itself, in the window and on paper."""

from dataclasses import dataclass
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

    @property
    def emblem(self) -> Path:
        return ROOT / "emblems" / f"{self.id}.svg"

    @property
    def example(self) -> Path:
        return ROOT / "examples" / f"{self.id}.herofolio"

    @property
    def starter_pack(self) -> Path:
        """Exists only for a game whose book leaves lists out."""
        return ROOT / "packs" / f"{self.id}.herofolio-pack"
