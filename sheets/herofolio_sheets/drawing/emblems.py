"""A game's emblem, from the SVG that the window shows: circles, and paths of M, L, C and Z."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box, Outline
from herofolio_sheets.drawing.styles import Tone

_SIDE = 100
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def emblem(pen: Pen, box: Box, tone: Tone = Tone.ACCENT) -> None:
    """Draw the game's emblem in a square box."""
    scale = box.width / _SIDE
    pen.write(f"q {scale:.4f} 0 0 {scale:.4f} {box.x:.2f} {box.y:.2f} cm")
    for outline, weight in _parts(pen.game.emblem):
        if weight:
            pen.shape(outline, None, tone, weight)
        else:
            pen.shape(outline, tone, None, 0.5 / scale)
    pen.write("Q")


@cache
def _parts(file: Path) -> list[tuple[Outline, float]]:
    """Each outline with the weight of its stroke, or 0 if it is filled."""
    parts = []
    for element in ElementTree.parse(file).getroot():
        given = element.attrib
        if "d" in given:
            steps = re.findall(r"([MLCZ])([^MLCZ]*)", given["d"])
            outline = "".join(f"{numbers} {_OPERATORS[step]} " for step, numbers in steps)
        else:
            outline = shapes.circle((float(given["cx"]), float(given["cy"])), float(given["r"]))
        parts.append((outline, float(given.get("stroke-width", 0))))
    return parts
