"""Making empty axes is much of a small figure's time, so the worker makes them once and each job inherits a copy."""

from typing import Any

import matplotlib
import matplotlib.pyplot as plt
from hooks import replace
from matplotlib.figure import Figure


def install() -> None:
    subplots = plt.subplots
    figure = Figure()
    spares = [figure.subplots()]
    style = dict.copy(matplotlib.rcParams)

    def spare_or_new(*args: Any, **options: Any) -> object:  # noqa: ANN401
        size, dpi = options.get("figsize", style["figure.figsize"]), options.get("dpi", style["figure.dpi"])
        plain = not args and options.keys() <= {"figsize", "dpi"} and is_size(size) and is_positive(dpi)
        if not (plain and spares and dict.__eq__(style, matplotlib.rcParams)):
            return subplots(*args, **options)
        figure.set_dpi(dpi)
        figure.set_size_inches(size)
        plt.figure(FigureClass=lambda **_options: figure)  # type: ignore[arg-type]
        return figure, spares.pop()

    replace(plt, "subplots", spare_or_new)


def is_size(size: object) -> bool:
    return isinstance(size, tuple | list) and len(size) == 2 and all(map(is_positive, size))


def is_positive(number: object) -> bool:
    return isinstance(number, int | float) and number > 0
