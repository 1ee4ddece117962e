"""A mark for each primary attribute. A derived one bears the marks of the two that feed it."""

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.shapes import Box, Outline, Point


def _at(box: Box, *spots: Point) -> list[Point]:
    return [(box.x + x * box.width, box.y + y * box.height) for x, y in spots]


def _diamond(box: Box) -> Outline:
    return shapes.polygon(*_at(box, (0.5, -0.05), (0.98, 0.5), (0.5, 1.05), (0.02, 0.5)))


def _shield(box: Box) -> Outline:
    left_side = ((0.08, 0.05), (0.08, 0.6), (0.12, 0.82), (0.5, 1.03))
    right_side = ((0.88, 0.82), (0.92, 0.6), (0.92, 0.05))
    return shapes.curve(*_at(box, *left_side, *right_side)) + "h "


def _star(box: Box) -> Outline:
    x, y = box.middle
    return shapes.star((x, y + box.height * 0.04), box.width * 0.6, waist=0.46, rays=5)


def _heart(box: Box) -> Outline:
    left_lobe = ((0.5, 0.98), (-0.45, 0.35), (0.15, -0.3), (0.5, 0.27))
    right_lobe = ((0.85, -0.3), (1.45, 0.35), (0.5, 0.98))
    return shapes.curve(*_at(box, *left_lobe, *right_lobe)) + "h "


MARKS = {"mind": _diamond, "body": _shield, "spirit": _star, "heart": _heart}
