"""How a game presents itself, in the window and on paper."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from herofolio_assets import ROOT

# What a game file may choose for its sheet, and for its emblem.
LOOKS = ("plain", "map", "comic", "herbal", "stars", "steel")
EMBLEMS = ("die", "anchor", "crown", "flame", "key", "leaf", "moon", "shield", "star", "sword")
# For a game file that chooses no colour.
USUAL_ACCENT = "#3f4f7a"


@dataclass(frozen=True)
class Identity:
    id: str
    title: str
    pitch: str
    credit: str
    # White text on it meets WCAG AA. The dark theme works out its own from this.
    accent: str
    # For a hack, the id of the built-in game that it extends.
    extends: str = field(default="", kw_only=True)
    # One of `EMBLEMS`, for a game file that chooses one.
    chosen_emblem: str = field(default="", kw_only=True)

    @property
    def played_as(self) -> str:
        """What its documents and its packs have as their `game`."""
        return self.extends or self.id

    @cached_property
    def emblem(self) -> Path:
        """The game's own emblem, or a plain die for a game that has none."""
        own = ROOT / "emblems" / f"{self.played_as}.svg"
        if self.chosen_emblem:
            own = ROOT / "emblems" / f"plain-{self.chosen_emblem}.svg"
        return own if own.exists() else ROOT / "emblems" / "plain-die.svg"

    @property
    def example(self) -> Path:
        """A finished character. Exists only for a built-in game."""
        return ROOT / "examples" / f"{self.id}.herofolio"

    @property
    def starter_pack(self) -> Path:
        """Exists only for a game whose book leaves lists out."""
        return ROOT / "packs" / f"{self.played_as}.herofolio-pack"
