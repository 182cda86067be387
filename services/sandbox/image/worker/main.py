"""A warm worker: loads matplotlib once, then forks a fresh process for every job. Its argument is JSON settings."""

import json
import sys

import confinement
from settings import Settings


def main() -> None:
    settings = Settings(**json.loads(sys.argv[1]))
    if settings.confined:
        confinement.confine_worker()

    # These load matplotlib, which should never run as root.
    import supervisor
    import warm_up

    warm_up.prepare(settings)
    supervisor.serve(settings)


if __name__ == "__main__":
    main()
