"""Reports what a figure really shows, by listening to the renderer while matplotlib draws it.

Every artist ends up as paths, markers or text there, so none needs a case of its own. The format is `sceneSchema`.
"""

import math
from collections.abc import Iterable
from typing import Any

import text_ink
from failure import Failure
from hooks import replace
from matplotlib.axes._base import _AxesBase
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Transform
from polylines import Point, polylines

MAX_POINTS = 200_000
MIN_ALPHA = 0.04
NEARLY_WHITE = 0.98
FRAME = "frame"
# Inside these groups of artists, lines are furniture and text has another role. The innermost comes first.
ROLES = {"legend": "legend", "xtick": "tick", "ytick": "tick", "matplotlib.axis": "axis", "axis3d": "axis"}
FURNITURE = {*ROLES, "pane3d", "grid3d"}


def install() -> None:
    draw = Text.draw

    def draw_and_record(text: Text, renderer: RendererBase) -> None:
        if not isinstance(renderer, SceneRenderer):
            return draw(text, renderer)
        renderer.ink = []
        draw(text, renderer)
        renderer.record_text(text)

    replace(Text, "draw", draw_and_record)


class SceneRenderer(RendererAgg):
    def __init__(self, figure: Figure) -> None:
        width, height = figure.bbox.size
        super().__init__(float(width), float(height), figure.dpi)  # type: ignore[no-untyped-call]
        # Agg binds these on the instance, which would hide the methods below.
        self.paint_markers = vars(self).pop("draw_markers")
        self.paint_collection = vars(self).pop("draw_path_collection")
        self.figure = figure
        self.rows = int(height)
        self.groups: set[str] = set()
        self.ink: list[Point] | None = None
        """The corners of each line of the text being drawn. None between texts."""
        self.titles: list[Text | None] = []
        self.strokes: list[dict[str, object]] = []
        self.markers: list[dict[str, object]] = []
        self.texts: list[dict[str, object]] = []
        self.point_count = 0

    def record(self) -> dict[str, object]:
        axes = [each for top in self.figure.axes if top.get_visible() for each in (top, *top.child_axes)]
        self.figure.patch.set_gid(FRAME)
        self.titles = [vars(self.figure)["_suptitle"]]
        for each in axes:
            self.titles += [vars(each)[name] for name in ("title", "_left_title", "_right_title")]
            for artist in (each.patch, *each.spines.values()):
                artist.set_gid(FRAME)
        self.figure.draw(self)
        return {
            "width": int(self.width),
            "height": self.rows,
            "axes": [self.describe_axes(each) for each in axes],
            "strokes": self.strokes,
            "markers": self.markers,
            "texts": self.texts,
        }

    def open_group(self, s: str, gid: int | str | None = None) -> None:
        self.groups.add(s)
        if gid == FRAME:
            self.groups.add(FRAME)

    def close_group(self, s: str) -> None:
        self.groups -= {s, FRAME}

    def in_content(self) -> bool:
        return self.ink is None and FRAME not in self.groups and self.groups.isdisjoint(FURNITURE)

    def draw_path(self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: object = None) -> None:
        super().draw_path(gc, path, transform, rgbFace)  # type: ignore[no-untyped-call]
        if self.in_content():
            self.record_path(gc, path, transform, rgbFace)

    def draw_markers(
        self,
        gc: GraphicsContextBase,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: object = None,
    ) -> None:
        self.paint_markers(gc, marker_path, marker_trans, path, trans, rgbFace)
        if self.in_content() and marker_trans.get_matrix()[:2, :2].any():
            for x, y in trans.transform(path.vertices).tolist():
                self.record_marker(gc, (x, y), rgbFace)

    def draw_path_collection(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        self.paint_collection(*args, **kwargs)
        if self.in_content():
            # The generic version takes the collection apart into calls of draw_path.
            RendererBase.draw_path_collection(CollectionListener(self), *args, **kwargs)

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: bool | str = False,
        mtext: Text | None = None,
    ) -> None:
        super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)  # type: ignore[no-untyped-call]
        if self.ink is not None and s.strip():
            self.ink += text_ink.corners(self, s, prop, (x, self.height - y), angle, is_math=bool(ismath))

    def record_path(self, gc: GraphicsContextBase, path: Path, transform: Transform, face: object) -> None:
        outlined = has_outline(gc)
        filled = shows(face, gc) or gc.get_hatch() is not None
        if not outlined and not filled:
            return
        for piece in polylines(path, transform):
            points = [self.pixel(point) for point in piece]
            self.count(len(points))
            self.strokes.append(
                {
                    "points": points,
                    "closed": len(points) > 3 and points[0] == points[-1],
                    "filled": filled and len(points) > 2,
                    "dashed": outlined and gc.get_dashes()[1] is not None,
                    "widthPx": round(gc.get_linewidth() * self.dpi / 72, 2) if outlined else 0,
                }
            )

    def record_marker(self, gc: GraphicsContextBase, at: Point, face: object) -> None:
        filled = shows(face, gc)
        clip = gc.get_clip_rectangle() or self.bbox
        # A marker on the very edge of its axes is half visible.
        inside = clip.xmin - 1 <= at[0] <= clip.xmax + 1 and clip.ymin - 1 <= at[1] <= clip.ymax + 1
        if inside and (filled or has_outline(gc)):
            self.count(1)
            self.markers.append({"at": self.pixel(at), "open": not filled})

    def record_text(self, text: Text) -> None:
        ink, self.ink = self.ink, None
        if text.get_path_effects() and text.get_visible() and text.get_text().strip():
            # Outlined text is drawn as paths, so its layout has to stand in for its ink.
            ink = [(x, y) for x, y in Text.get_window_extent(text, self).get_points().tolist() if math.isfinite(x + y)]
        if not ink or to_rgba(text.get_color(), text.get_alpha())[3] < MIN_ALPHA:
            return
        role = next((role for group, role in ROLES.items() if group in self.groups), "label")
        self.texts.append(
            {"text": text.get_text(), "box": self.box(ink), "role": "title" if text in self.titles else role}
        )

    def describe_axes(self, axes: _AxesBase) -> dict[str, object]:
        shown = [axis for axis in (axes.xaxis, axes.yaxis) if axes.axison and axis.get_visible()]
        ticks = [tick for axis in shown for tick in axis.get_major_ticks()]
        framed = axes.axison and axes.get_frame_on() and any(spine.get_visible() for spine in axes.spines.values())
        return {
            "box": self.box([(x, y) for x, y in axes.bbox.get_points().tolist()]),
            "xLimits": [float(limit) for limit in axes.get_xlim()],
            "yLimits": [float(limit) for limit in axes.get_ylim()],
            "linear": axes.name == "rectilinear" and axes.get_xscale() == axes.get_yscale() == "linear",
            "axisVisible": framed or any(tick.label1.get_visible() or tick.label2.get_visible() for tick in ticks),
            "grid": any(tick.gridline.get_visible() for tick in ticks),
        }

    def pixel(self, point: Point) -> Point:
        return round(point[0], 2), round(self.rows - point[1], 2)

    def box(self, corners: list[Point]) -> list[float]:
        xs, ys = zip(*map(self.pixel, corners), strict=True)
        return [min(xs), min(ys), max(xs), max(ys)]

    def count(self, points: int) -> None:
        self.point_count += points
        if self.point_count > MAX_POINTS:
            raise Failure("output-limit", f"The figure has more than {MAX_POINTS:,} points. Draw fewer.")


class CollectionListener(RendererBase):
    def __init__(self, renderer: SceneRenderer) -> None:
        super().__init__()
        self.renderer = renderer

    def draw_path(self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: object = None) -> None:
        if "PathCollection" not in self.renderer.groups:
            self.renderer.record_path(gc, path, transform, rgbFace)
        elif (matrix := transform.get_matrix())[:2, :2].any():
            self.renderer.record_marker(gc, (float(matrix[0, 2]), float(matrix[1, 2])), rgbFace)


def has_outline(gc: GraphicsContextBase) -> bool:
    return bool(gc.get_linewidth() > 0) and shows(gc.get_rgb(), gc)


def shows(colour: object, gc: GraphicsContextBase) -> bool:
    """White counts as invisible: it is how code hides a line or hollows out a point."""
    if not isinstance(colour, Iterable):
        return False
    red, green, blue, *own_alpha = colour
    alpha = own_alpha[0] if own_alpha and not gc.get_forced_alpha() else gc.get_alpha()
    return bool(alpha >= MIN_ALPHA and min(red, green, blue) < NEARLY_WHITE)
