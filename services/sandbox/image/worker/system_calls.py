"""The system calls that drawing needs, as a seccomp filter. Every other call fails with "Permission denied".

A job therefore cannot open a socket, start a process or thread, signal or reprioritise its worker, raise a limit,
or leave behind anything that outlives it (shared memory, queues, keys) except files in the scratch space.
"""

import errno
import os
import struct

# Each call's number on x86-64 and on ARM64.
ALLOWED: dict[str, tuple[int, int | None]] = {
    "read": (0, 63),
    "write": (1, 64),
    "pread64": (17, 67),
    "pwrite64": (18, 68),
    "lseek": (8, 62),
    "close": (3, 57),
    "open": (2, None),
    "openat": (257, 56),
    "stat": (4, None),
    "lstat": (6, None),
    "fstat": (5, 80),
    "newfstatat": (262, 79),
    "statx": (332, 291),
    "access": (21, None),
    "faccessat": (269, 48),
    "faccessat2": (439, 439),
    "readlink": (89, None),
    "readlinkat": (267, 78),
    "getdents64": (217, 61),
    "getcwd": (79, 17),
    "chdir": (80, 49),
    "mkdir": (83, None),
    "mkdirat": (258, 34),
    "rmdir": (84, None),
    "unlink": (87, None),
    "unlinkat": (263, 35),
    "rename": (82, None),
    "renameat": (264, 38),
    "ftruncate": (77, 46),
    "fsync": (74, 82),
    "mmap": (9, 222),
    "munmap": (11, 215),
    "mremap": (25, 216),
    "mprotect": (10, 226),
    "madvise": (28, 233),
    "brk": (12, 214),
    "futex": (202, 98),
    "rt_sigaction": (13, 134),
    "rt_sigprocmask": (14, 135),
    "rt_sigreturn": (15, 139),
    "restart_syscall": (219, 128),
    "setitimer": (38, 103),
    "clock_gettime": (228, 113),
    "clock_getres": (229, 114),
    "gettimeofday": (96, 169),
    "nanosleep": (35, 101),
    "clock_nanosleep": (230, 115),
    "select": (23, None),
    "pselect6": (270, 72),
    "sched_getaffinity": (204, 123),
    "getpid": (39, 172),
    "getppid": (110, 173),
    "gettid": (186, 178),
    "getuid": (102, 174),
    "geteuid": (107, 175),
    "getgid": (104, 176),
    "getegid": (108, 177),
    "capget": (125, 90),
    "getrusage": (98, 165),
    "uname": (63, 160),
    "getrandom": (318, 278),
    "exit_group": (231, 94),
}
FCNTL = (72, 25)
# F_GETFD to F_SETFL. Some of the other commands send signals.
FCNTL_COMMANDS = (1, 2, 3, 4)
# The column above, and the kernel's name for the architecture.
MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

INSTRUCTION = struct.Struct("HBBI")
LOAD, JUMP_IF_EQUAL, RETURN = 0x20, 0x15, 0x06
NUMBER_OFFSET, ARCHITECTURE_OFFSET, SECOND_ARGUMENT_OFFSET = 0, 4, 24
ALLOW = (RETURN, 0, 0, 0x7FFF0000)
DENY = (RETURN, 0, 0, 0x00050000 | errno.EACCES)

Instruction = tuple[int, int, int, int]


def job_filter() -> bytes:
    column, architecture = MACHINES[os.uname().machine]
    program = [
        *deny_unless(ARCHITECTURE_OFFSET, architecture),
        *allow_any(NUMBER_OFFSET, [number for numbers in ALLOWED.values() if (number := numbers[column]) is not None]),
        *deny_unless(NUMBER_OFFSET, FCNTL[column]),
        *allow_any(SECOND_ARGUMENT_OFFSET, list(FCNTL_COMMANDS)),
        DENY,
    ]
    return b"".join(INSTRUCTION.pack(*instruction) for instruction in program)


def deny_unless(offset: int, value: int) -> list[Instruction]:
    return [(LOAD, 0, 0, offset), (JUMP_IF_EQUAL, 1, 0, value), DENY]


def allow_any(offset: int, values: list[int]) -> list[Instruction]:
    return [(LOAD, 0, 0, offset), *(step for value in values for step in ((JUMP_IF_EQUAL, 0, 1, value), ALLOW))]
