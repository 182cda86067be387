"""Turns a matplotlib path into straight pieces."""

import math
from collections.abc import Iterator

from matplotlib.path import Path
from matplotlib.transforms import Transform

Point = tuple[float, float]

CURVE_STEP_PX = 4
MIN_CURVE_STEPS, MAX_CURVE_STEPS = 2, 32
# Longer paths lose the vertices that move the line by less than a ninth of a pixel.
SIMPLIFY_FROM_VERTICES = 2000


def polylines(path: Path, transform: Transform) -> Iterator[list[Point]]:
    """One for each unbroken piece. A closed piece ends on its first point."""
    simplify = path.should_simplify and len(path) > SIMPLIFY_FROM_VERTICES
    cleaned = path.cleaned(transform, remove_nans=True, curves=True, simplify=simplify)
    piece: list[Point] = []
    controls: list[Point] = []
    for (x, y), code in zip(cleaned.vertices.tolist(), cleaned.codes.tolist(), strict=True):  # type: ignore[union-attr]
        if code in (0, 1):  # STOP, MOVETO
            if len(piece) > 1:
                yield piece
            piece, controls = [(x, y)], []
        elif code == 2:  # LINETO
            piece.append((x, y))
        elif code in (3, 4) and piece:  # CURVE3 and CURVE4 take two and three vertices
            controls.append((x, y))
            if len(controls) == code - 1:
                piece += bezier(piece[-1], controls)
                controls = []
        elif piece and piece[-1] != piece[0]:  # CLOSEPOLY
            piece.append(piece[0])


def bezier(start: Point, controls: list[Point]) -> list[Point]:
    """Points on the curve, without its start. Complex numbers serve as vectors."""
    a, *rest = (complex(*point) for point in (start, *controls))
    b, c, d = rest if len(rest) == 3 else ((a + 2 * rest[0]) / 3, (2 * rest[0] + rest[1]) / 3, rest[1])
    length = abs(b - a) + abs(c - b) + abs(d - c)
    steps = max(MIN_CURVE_STEPS, math.ceil(min(MAX_CURVE_STEPS, length / CURVE_STEP_PX)))
    times = (step / steps for step in range(1, steps + 1))
    points = ((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in times)
    return [(point.real, point.imag) for point in points]
