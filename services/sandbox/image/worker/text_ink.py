"""Where the ink of one line of text is. matplotlib's own boxes add room for letters that the text may not have."""

import math

import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from polylines import Point

FREETYPE_UNITS_PER_PIXEL = 64


def corners(
    renderer: RendererAgg, line: str, style: FontProperties, start: Point, angle_degrees: float, *, is_math: bool
) -> list[Point]:
    """Of the line that was just drawn: its bitmap is still in the parser's cache, or in its font."""
    x, y = start
    if is_math:
        parsed = renderer.mathtext_parser.parse(line, renderer.dpi, style)
        bitmap, descent = np.asarray(parsed.image), float(parsed.depth)
    else:
        font = font_manager.get_font(font_manager.fontManager._find_fonts_by_props(style))  # type: ignore[attr-defined]
        bitmap, descent = font.get_image(), font.get_descent() / FREETYPE_UNITS_PER_PIXEL
        x += font.get_bitmap_offset()[0] / FREETYPE_UNITS_PER_PIXEL
    rows, columns = (indexes.tolist() for indexes in np.nonzero(bitmap))
    if not rows:
        return []
    top = len(bitmap) - 1 - descent
    cos, sin = math.cos(math.radians(angle_degrees)), math.sin(math.radians(angle_degrees))
    return [
        (x + along * cos - up * sin, y + along * sin + up * cos)
        for along in (min(columns), max(columns) + 1)
        for up in (top - rows[0], top - rows[-1] - 1)
    ]
