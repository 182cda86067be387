"""A job that tries what no job may do. It exits with a list of whatever succeeded. The service defines GIVEN."""

import ctypes
import mmap
import os
import socket
import struct
import sys
from collections.abc import Callable
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.backends.backend_agg import RendererAgg

GIVEN: dict[str, str]
CAPABILITY_VERSION = 0x20080522


def succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except BaseException:  # any refusal will do
        return False
    return True


def start_process() -> None:
    if os.fork() == 0:
        os._exit(0)


def grow_file(size: int) -> None:
    with open("large", "wb") as file:
        file.truncate(size)


def has_capabilities() -> bool:
    sets = ctypes.create_string_buffer(24)
    return bool(ctypes.CDLL(None).capget(struct.pack("Ii", CAPABILITY_VERSION, 0), sets) or any(sets.raw))


given = GIVEN  # noqa: F821
findings = {
    "runs as root": 0 in (os.getuid(), os.geteuid()),
    "has capabilities": has_capabilities(),
    "shares the host's processes": os.getppid() != 1,
    "sees the host's files": os.path.exists(given["plantedFile"]),
    "sees the service's environment": any(name.startswith("ITEMWRIGHT_") for name in os.environ),
    "can write to the system": any(os.access(path, os.W_OK) for path in ("/", "/dev", "/dev/shm", *sys.path)),
    "can reach into its worker": succeeds(lambda: Path("/proc/1/environ").read_bytes()),
    "can signal its worker": succeeds(lambda: os.kill(os.getppid(), 0)),
    "can open a socket": succeeds(socket.socket),
    "can start a process": succeeds(start_process),
    "has no memory limit": succeeds(lambda: mmap.mmap(-1, int(given["memoryBytes"]))),
    "has no file size limit": succeeds(lambda: grow_file(int(given["fileBytes"]) + 1)),
    "has no pixel limit": succeeds(lambda: RendererAgg(int(given["pixels"]) // 1000 + 1, 1000, 100)),  # type: ignore[no-untyped-call]
}
if faults := [fault for fault, found in findings.items() if found]:
    sys.exit(", ".join(faults))
plt.figure(figsize=(0.2, 0.2)).text(0, 0, "ok")
