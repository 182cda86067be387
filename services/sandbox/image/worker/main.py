"""A warm worker: loads matplotlib once, then forks a fresh process for every job. Its argument is JSON settings."""

import json
import os
import shutil
import sys

import confinement
from settings import Settings

FONT_CACHE = "/opt/font-cache"


def main() -> None:
    settings = Settings(**json.loads(sys.argv[1]))
    confinement.confine_worker()
    if os.path.isdir(FONT_CACHE):
        shutil.copytree(FONT_CACHE, os.environ["MPLCONFIGDIR"])

    # These load matplotlib, which should never run as root.
    import supervisor
    import warm_up

    warm_up.prepare(settings)
    supervisor.serve(settings)


if __name__ == "__main__":
    main()
