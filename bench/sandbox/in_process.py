"""The speed limit: for each line of input, runs the code in this process and prints the milliseconds that it took."""

import io
import sys
import time

import matplotlib.pyplot as plt

for _line in sys.stdin:
    started = time.perf_counter()
    exec(sys.argv[1], {})
    plt.savefig(io.BytesIO(), format="png")
    plt.close("all")
    print((time.perf_counter() - started) * 1000, flush=True)
