"""The outline of a glyph, as a PDF path."""

_Point = tuple[float, float]


class Tracer:
    """A pen as HarfBuzz expects one, which writes a PDF path."""

    def __init__(self) -> None:
        self.path = ""
        self.points: list[_Point] = []
        self.offset = (0, 0)
        self._last: _Point = (0, 0)

    def moveTo(self, point: _Point) -> None:
        self._add("m", point)

    def lineTo(self, point: _Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: _Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, handle: _Point, end: _Point) -> None:
        handles = [((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._last, end)]
        self._add("c", *handles, end)

    def closePath(self) -> None:
        self.path += "h "

    def _add(self, operator: str, *points: _Point) -> None:
        self._last = points[-1]
        moved = [(x + self.offset[0], y + self.offset[1]) for x, y in points]
        self.points += moved
        self.path += "".join(f"{x:.0f} {y:.0f} " for x, y in moved) + f"{operator} "
