"""Gets the figure however the code ends: the last one saved, else the last one shown, else the one left open."""

import contextlib
import io
import os
from pathlib import Path
from typing import IO

import matplotlib
import matplotlib.pyplot as plt
import picture
from failure import Failure
from hooks import replace
from matplotlib.figure import Figure
from matplotlib.text import Text
from picture import Picture

pictures: dict[str, Picture] = {}


def install() -> None:
    replace(Figure, "savefig", save)
    # pyplot's own would draw the figure a second time.
    replace(plt, "savefig", lambda *args, **options: save(plt.gcf(), *args, **options))
    replace(plt, "show", lambda *_args, **_options: show(current_figure()))
    replace(Figure, "show", lambda figure, *_args, **_options: show(figure))
    for owner, name in ((matplotlib, "use"), (plt, "switch_backend"), (plt, "pause"), (Figure, "waitforbuttonpress")):
        replace(owner, name, lambda *_args, **_options: None)
    # There is no LaTeX, and mathtext understands most of what a label needs.
    set_usetex = Text.set_usetex
    replace(Text, "set_usetex", lambda text, _usetex: set_usetex(text, False))


def save(figure: Figure, fname: str | os.PathLike[str] | IO[bytes], **options: object) -> None:
    """The file is a PNG whatever its name says. It is written only in case the code reads it back."""
    drawn = picture.take(figure, options)
    if drawn:
        pictures["saved"] = drawn
    png = drawn.png if drawn else b""
    with contextlib.suppress(OSError):
        if isinstance(fname, str | os.PathLike):
            Path(fname).write_bytes(png)
        elif not isinstance(fname, io.TextIOBase):
            fname.write(png)


def show(figure: Figure | None) -> None:
    if figure and "saved" not in pictures and (drawn := picture.take(figure, {})):
        pictures["shown"] = drawn


def current_figure() -> Figure | None:
    return plt.gcf() if plt.get_fignums() else None


def take_picture(namespace: dict[str, object]) -> Picture:
    if not pictures:
        show(current_figure())
    # A figure made without pyplot, or already closed, may still be in a variable.
    for value in reversed(namespace.values()):
        if not pictures and isinstance(value, Figure):
            show(value)
    taken = pictures.get("saved") or pictures.get("shown")
    pictures.clear()
    if not taken:
        raise Failure(
            "no-figure", "The code drew nothing. Draw with matplotlib, and call any function that you define."
        )
    return taken
