"""What a worker and its jobs give up, on top of the namespaces of Docker or bubblewrap."""

import ctypes
import os
import resource
import signal
import struct

import system_calls
from settings import Settings

NOBODY = 65534
MAX_OPEN_FILES = 128

PR_SET_PDEATHSIG = 1
PR_SET_DUMPABLE = 4
PR_SET_SECCOMP = 22
PR_SET_NO_NEW_PRIVS = 38
SECCOMP_MODE_FILTER = 2
CAPABILITY_VERSION = 0x20080522

libc = ctypes.CDLL(None, use_errno=True)


class FilterProgram(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def confine_worker() -> None:
    if os.getuid() == 0:
        # Root's bubblewrap leaves us the right to do this, so that jobs are not root on the host either.
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
        # Changing user clears every set of capabilities but the inheritable one.
        libc.capset(struct.pack("Ii", CAPABILITY_VERSION, 0), bytes(24))
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    # Jobs run as the same user. This keeps them out of our memory and our pipes in /proc.
    prctl(PR_SET_DUMPABLE, 0)


def confine_job(settings: Settings) -> None:
    """A job is one process for life, so the limits of a process are the limits of the job."""
    for limit, value in (
        (resource.RLIMIT_AS, settings.memory_bytes),
        (resource.RLIMIT_FSIZE, settings.file_bytes),
        (resource.RLIMIT_NOFILE, MAX_OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        resource.setrlimit(limit, (value, value))
    instructions = system_calls.job_filter()
    program = FilterProgram(len(instructions) // system_calls.INSTRUCTION.size, instructions)
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program))


def prctl(option: int, first: int, second: int = 0) -> None:
    if libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))) != 0:
        raise OSError(ctypes.get_errno(), f"The kernel refused prctl({option})")
