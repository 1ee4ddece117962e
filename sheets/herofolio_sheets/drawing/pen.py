"""Drawing on one page, in tones that the game's colour and the ink saver decide."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from herofolio_assets.identity import Identity
from herofolio_rules.records import record
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.shapes import Box, Outline, Point
from herofolio_sheets.drawing.styles import LARGEST_NUMBER, SMALLEST, Face, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.drawing.typesetter import Typesetter
from herofolio_sheets.nodes.figures import FigureGroup
from herofolio_sheets.nodes.slots import Slot

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
# The band that a panel's title is drawn in.
TITLE_HEIGHT = 17.0
# Half the height of a capital, in ems.
_HALF_CAPITAL = 0.345


@record
class Look:
    """What makes a game's sheet its own."""

    display: Face
    # For large numbers.
    figures: Face
    # The art across the top of page one, with the game's emblem and title.
    banner: Callable[[Pen, Box], None]
    # A panel's frame and title. Returns where the title ends.
    panel: Callable[[Pen, Box, str], float]
    # The ground of a large number, and whether it is one of the chief ones.
    tile: Callable[[Pen, Box, bool], None]
    tick: Callable[[Box], Outline]
    frame: Callable[[Box], Outline]
    # A ticked box is filled in, where its shape has no room for a tick.
    solid_ticks: bool = False
    # The shapes that figures bear, by name.
    marks: Mapping[str, Callable[[Box], Outline]] = field(default_factory=dict)
    # The ornament that each of the game's own groups of figures is set in.
    settings: Mapping[type[FigureGroup], Callable[[FigureGroup, Pen, Box], None]] = field(
        default_factory=dict
    )


class FieldMaker(Protocol):
    """What turns slots into form fields. `operators` draw what the field shows at first."""

    def text(self, slot: Slot, box: Box, operators: str, size: float, align: float) -> None: ...

    def tick(self, slot: Slot, box: Box, operators: str) -> None: ...


@dataclass
class Pen:
    canvas: Canvas
    typesetter: Typesetter
    game: Identity
    look: Look
    ink_saver: bool
    fields: FieldMaker | None
    # Whether the page is half-letter or A5.
    small: bool
    strong_contrast: bool = False
    # Whether the page needs the footnote on what came from a starter pack.
    marked: bool = False
    # The share of their slack that blocks may take, which is alike in columns side by side.
    ease: float = 1

    def __post_init__(self) -> None:
        self._colours = _colours(self.game.accent, self.ink_saver, self.strong_contrast)
        self.write: Callable[[str], None] = self.canvas.addLiteral

    def shape(
        self,
        outline: Outline,
        fill: Tone | None = None,
        stroke: Tone | None = None,
        weight: float = 0.6,
    ) -> None:
        if self.ink_saver and fill not in (None, Tone.PAPER):
            fill, stroke = None, stroke or (None if fill is Tone.TINT else fill)
        if fill and stroke:
            colours = f"{self._colours[fill]} rg {self._colours[stroke]} RG"
            self.write(f"{colours} {weight:.2f} w {outline}B*")
        elif fill:
            self.write(f"{self._colours[fill]} rg {outline}f*")
        elif stroke:
            self.write(f"{self._colours[stroke]} RG {weight:.2f} w {outline}S")

    def line(self, *points: Point, tone: Tone = Tone.RULE, weight: float = 0.5) -> None:
        self.shape(shapes.line(*points), None, tone, weight)

    def underline(self, box: Box, tone: Tone = Tone.RULE, weight: float = 0.5) -> None:
        self.line((box.x, box.bottom), (box.right, box.bottom), tone=tone, weight=weight)

    def text(self, text: str, x: float, baseline: float, style: Style, squeeze: float = 1) -> None:
        if text:
            operators = self.typesetter.line(text, style, x, baseline, squeeze)
            self.write(f"{self._colours[style.tone]} rg {operators}")

    def fit(self, text: str, box: Box, style: Style, align: float = MIDDLE) -> float:
        """One line, smaller and then narrower if it must be. Returns where it ends."""
        width = width_of(text, style)
        if width > box.width:
            style = style.sized(max(SMALLEST, style.size * box.width / width))
            width = width_of(text, style)
        shown = min(width, box.width)
        x = box.x + (box.width - shown) * align
        squeeze = shown / width if width else 1
        self.text(text, x, box.middle[1] + style.size * _HALF_CAPITAL, style, squeeze)
        return x + shown

    def number(self, slot: Slot, box: Box, style: Style, align: float = MIDDLE) -> None:
        toned = style.toned(Tone.FAINT) if slot.faint else style
        self.enter(slot, box, style, lambda: self.fit(slot.shown, box, toned, align), align)

    def large_number(self, slot: Slot, box: Box) -> None:
        """A number as large as its box allows."""
        self.number(slot, box, Style(self.look.figures, min(box.height * 0.92, LARGEST_NUMBER)))

    def tick(self, slot: Slot, middle: Point, side: float = 8.5) -> None:
        box = shapes.square(middle, side)
        self.shape(self.look.tick(box), Tone.PAPER, Tone.ACCENT, 0.6)

        tone = Tone.FAINT if slot.faint else Tone.INK

        def mark() -> None:
            if self.look.solid_ticks and not self.ink_saver:
                self.shape(self.look.tick(box.inset(side * 0.18)), tone)
                return
            spots = ((-0.24, 0.02), (-0.06, 0.22), (0.28, -0.24))
            points = [(middle[0] + x * side, middle[1] + y * side) for x, y in spots]
            self.line(*points, tone=tone, weight=side / 6)

        if self.fields and slot.field:
            self.fields.tick(slot, box, self._recorded(mark))
        elif slot.shown:
            mark()

    def enter(
        self, slot: Slot, box: Box, style: Style, paint: Callable[[], object], align: float = LEFT
    ) -> None:
        """Paint what a slot holds: on the page, or as the look of its field."""
        if self.fields and slot.field:
            self.fields.text(slot, box, self._recorded(paint), style.size, align)
        else:
            paint()

    def picture(self, jpeg: bytes, box: Box) -> None:
        self.write(f"q 1 0 0 -1 {box.x:.2f} {box.bottom:.2f} cm")
        self.canvas.drawImage(ImageReader(io.BytesIO(jpeg)), 0, 0, box.width, box.height)
        self.write("Q")

    @contextmanager
    def within(self, outline: Outline) -> Iterator[None]:
        self.write(f"q {outline}W n")
        yield
        self.write("Q")

    def _recorded(self, paint: Callable[[], object]) -> str:
        operators: list[str] = []
        page, self.write = self.write, operators.append
        paint()
        self.write = page
        return "\n".join(operators)


@cache
def _colours(accent: str, ink_saver: bool, strong_contrast: bool) -> dict[Tone, str]:
    def mixed(colour: str, share: float = 1) -> str:
        channels = (1 - (1 - channel / 255) * share for channel in bytes.fromhex(colour[1:]))
        return " ".join(f"{channel:.3f}" for channel in channels)

    ink = "#000000" if ink_saver else "#1b2130"
    accent = "#262626" if ink_saver else accent
    if strong_contrast:
        dark = "#" + bytes(round(part * 0.55) for part in bytes.fromhex(accent[1:])).hex()
        return {
            Tone.INK: mixed("#000000"),
            Tone.MUTED: mixed("#000000"),
            Tone.FAINT: mixed("#000000", 0.55),
            Tone.RULE: mixed("#000000", 0.6),
            Tone.ACCENT: mixed(dark),
            Tone.SOFT: mixed(dark, 0.7),
            Tone.TINT: mixed(accent, 0.06),
            Tone.PAPER: mixed(ink, 0),
            Tone.ON_ACCENT: mixed(ink, int(ink_saver)),
        }
    return {
        Tone.INK: mixed(ink),
        Tone.MUTED: mixed(ink, 0.72),
        Tone.FAINT: mixed(ink, 0.27),
        Tone.RULE: mixed(ink, 0.3),
        Tone.ACCENT: mixed(accent),
        Tone.SOFT: mixed(accent, 0.4),
        Tone.TINT: mixed(accent, 0.09),
        Tone.PAPER: mixed(ink, 0),
        Tone.ON_ACCENT: mixed(ink, int(ink_saver)),
    }
