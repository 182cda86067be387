"""Does once, before the first fork, everything that each job would otherwise repeat."""

import gc
import importlib
import logging
import signal
import site
import sys
import warnings

import capture
import fonts
import job
import matplotlib.pyplot as plt
import picture
import scene
import spare_figure
from settings import Settings

PRELOADED = ("sympy", "mpl_toolkits.mplot3d", "numpy.linalg", "numpy.polynomial")
# Drawing this fills matplotlib's caches, builds its mathtext parser and lets Python specialise the hot code.
SAMPLE = r"""
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Arc, Circle, Polygon
fig, ax = plt.subplots(figsize=(3, 2))
x = np.linspace(0, 4)
ax.plot(x, np.linalg.inv(np.eye(50)) @ x, "k--", label="f")
ax.plot([0, 4, 1, 0], [0, 0, 3, 0], "o-")
ax.scatter([1, 2], [1, 2])
for patch in (Arc((0, 0), 1, 1, theta2=60), Circle((2, 1), 1), Polygon([(0, 0), (1, 0), (0, 1)])):
    ax.add_patch(patch)
ax.text(1, 1, "A", fontsize=12, fontweight="bold")
ax.text(1, 2, "x", style="italic")
ax.annotate(r"$\angle ABC = 60^\circ, \frac{\sqrt{x}}{2}$", (1, 1), (0, 3), arrowprops={"arrowstyle": "->"})
ax.set_aspect("equal")
ax.grid()
ax.legend()
"""


def prepare(settings: Settings) -> None:
    # Nobody reads a job's warnings, and each one costs time.
    warnings.simplefilter("ignore")
    logging.disable()
    sys.argv = ["figure.py"]
    site.setquit()
    # The kernel drops a job's signals to process 1 unless it has a handler for them.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()
    for module in PRELOADED:
        importlib.import_module(module)
    plt.switch_backend("agg")
    fonts.install()
    scene.install()
    capture.install()
    picture.limit_pixels(settings.pixels)
    job.draw(SAMPLE)
    plt.close("all")
    spare_figure.install()
    # A collection in a job would write to every object, and so copy every page that the fork shares.
    gc.collect()
    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()
