"""Draws a figure once, into a PNG and the scene that describes it."""

import struct
import zlib
from typing import Any, NamedTuple

import numpy as np
from failure import Failure
from hooks import replace
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from scene import SceneRenderer

# Of savefig's options, those that change the picture and not just its encoding.
PICTURE_OPTIONS = ("dpi", "bbox_inches", "pad_inches", "bbox_extra_artists", "facecolor", "edgecolor")
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
RGBA = 6


class Picture(NamedTuple):
    png: bytes
    scene: dict[str, object]


class SceneCanvas(FigureCanvasAgg):
    picture: Picture | None = None

    def print_png(self, filename_or_obj: object, **_options: object) -> None:
        """matplotlib calls this with dpi and cropping applied, so the renderer's pixels are the PNG's."""
        renderer = SceneRenderer(self.figure)
        pixels = np.asarray(renderer.buffer_rgba())  # type: ignore[no-untyped-call]
        # Opaque white, even under a transparent figure.
        pixels.fill(255)
        scene = renderer.record()
        colours = pixels.view(np.uint32)
        if colours.size and colours.min() != colours.max():
            self.picture = Picture(encode_png(pixels), scene)


def limit_pixels(limit: int) -> None:
    create = RendererAgg.__init__

    def create_within_limit(renderer: RendererAgg, width: float, height: float, dpi: float) -> None:
        if int(width) * int(height) > limit:
            size = f"{width:.0f} by {height:.0f} pixels, and the limit is {limit:,} in all"
            raise Failure(
                "output-limit", f"The image would be {size}. Lower figsize or dpi, and keep text near the axes."
            )
        create(renderer, width, height, dpi)  # type: ignore[no-untyped-call]

    replace(RendererAgg, "__init__", create_within_limit)


def take(figure: Figure, savefig_options: dict[str, Any]) -> Picture | None:
    """None when the figure is blank."""
    options = {name: savefig_options[name] for name in PICTURE_OPTIONS if name in savefig_options}
    original = figure.canvas
    canvas = SceneCanvas(figure)
    try:
        canvas.print_figure("", format="png", **options)
    finally:
        figure.set_canvas(original)
    return canvas.picture


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """Line drawings pack well without PNG's row filters, and choosing those is most of Pillow's time."""
    height, width, _ = pixels.shape
    packer = zlib.compressobj(3)
    data = b"".join([*(packer.compress(b"\0" + row.tobytes()) for row in pixels), packer.flush()])
    header = struct.pack(">IIBBBBB", width, height, 8, RGBA, 0, 0, 0)
    return PNG_SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", data) + chunk(b"IEND", b"")


def chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
