"""Boxes and outlines, in points from the top left of a page. An outline is PDF path operators."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
Outline = str

# How far a Bézier's handles reach to draw a quarter circle.
_ARC = 0.5523


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def band(self, top: float, height: float) -> "Box":
        return Box(self.x, self.y + top, self.width, height)

    def part(self, left: float, width: float) -> "Box":
        return Box(self.x + left, self.y, width, self.height)

    def across(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [self.part(index * (width + gap), width) for index in range(count)]


def square(middle: Point, side: float) -> Box:
    return Box(middle[0] - side / 2, middle[1] - side / 2, side, side)


def _at(*points: Point) -> str:
    return " ".join([f"{x:.2f} {y:.2f}" for x, y in points])


def line(first: Point, *others: Point) -> Outline:
    return f"{_at(first)} m " + "".join(f"{_at(point)} l " for point in others)


def polygon(*points: Point) -> Outline:
    return line(*points) + "h "


def curve(first: Point, *others: Point) -> Outline:
    """After the start, each three points are two handles and an end."""
    pieces = (f"{_at(*others[index : index + 3])} c " for index in range(0, len(others), 3))
    return f"{_at(first)} m " + "".join(pieces)


def rectangle(box: Box) -> Outline:
    return f"{box.x:.2f} {box.y:.2f} {box.width:.2f} {box.height:.2f} re "


@lru_cache(maxsize=1024)  # A preview draws much the same after every edit.
def rounded(box: Box, *radii: float, inward: bool = False) -> Outline:
    """One radius, or four clockwise from the top left. `inward` scoops the corners out."""
    corners = ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
    ways = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    outline = ""
    for index, (x, y) in enumerate(corners):
        radius, (come_x, come_y), (go_x, go_y) = radii[index % len(radii)], *ways[index : index + 2]
        start, end = (
            (x - come_x * radius, y - come_y * radius),
            (x + go_x * radius, y + go_y * radius),
        )
        if inward:
            (come_x, come_y), (go_x, go_y) = (go_x, go_y), (come_x, come_y)
        reach = radius * _ARC
        first = (start[0] + come_x * reach, start[1] + come_y * reach)
        second = (end[0] - go_x * reach, end[1] - go_y * reach)
        outline += f"{_at(start)} {'l' if index else 'm'} {_at(first, second, end)} c "
    return outline + "h "


def circle(middle: Point, radius: float) -> Outline:
    """Its few numbers repeat, and are worded once: a halftone has hundreds of dots."""
    reaches = (-radius, -radius * _ARC, 0, radius * _ARC, radius)
    left, near_left, x, near_right, right = [f"{middle[0] + reach:.2f}" for reach in reaches]
    top, near_top, y, near_bottom, bottom = [f"{middle[1] + reach:.2f}" for reach in reaches]
    return (
        f"{left} {y} m {left} {near_top} {near_left} {top} {x} {top} c "
        f"{near_right} {top} {right} {near_top} {right} {y} c "
        f"{right} {near_bottom} {near_right} {bottom} {x} {bottom} c "
        f"{near_left} {bottom} {left} {near_bottom} {left} {y} c h "
    )


def around(middle: Point, radii: Iterable[float], turn: float = 0) -> list[Point]:
    """Points at even angles, clockwise from the top, each at its own distance."""
    distances = list(radii)
    angles = (turn + math.tau * index / len(distances) for index in range(len(distances)))
    return [
        (middle[0] + distance * math.sin(angle), middle[1] - distance * math.cos(angle))
        for distance, angle in zip(distances, angles, strict=True)
    ]


def star(middle: Point, radius: float, waist: float = 0.28, rays: int = 4) -> Outline:
    """A star whose inner corners are at the share `waist` of its radius."""
    return polygon(*around(middle, (radius, radius * waist) * rays))


def loop(points: list[Point]) -> Outline:
    """A smooth closed curve through the points."""
    pieces: list[Point] = []
    for index in range(len(points)):
        before, start, end, after = (points[(index + step) % len(points)] for step in range(-1, 3))
        pieces += [
            (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6),
            (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6),
            end,
        ]
    return curve(points[0], *pieces) + "h "
