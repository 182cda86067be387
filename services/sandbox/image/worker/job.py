"""The life of a job's own process, from the fork to its reply."""

import ast
import os
import signal
import traceback
from types import FrameType
from typing import NoReturn

import capture
import confinement
import fonts
from exchange import Exchange
from failure import CODE_FILE_NAME, Failure, explain, locate
from picture import Picture
from source import extract_python

TIMED_OUT = Failure("timeout", "The code ran out of time. Look for an endless loop or a wait.")
# A job reports its own timeout, with the line that it was on. If it does not, it is killed this much later.
GRACE_FACTOR = 1.2
CPU_SHARE_OF_TIMEOUT = 0.5


def run(exchange: Exchange, *, start: int, done: int, printed: int) -> NoReturn:
    try:
        keep_only(start=start, done=done, printed=printed)
        if os.read(start, 1):
            answer(exchange, done)
    finally:
        os._exit(1)


def keep_only(*, start: int, done: int, printed: int) -> None:
    """Above all, the job must not hold the worker's pipes to the service."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(printed, 1)
    os.dup2(printed, 2)
    os.closerange(3, start)
    os.closerange(start + 1, done)
    os.closerange(done + 1, confinement.MAX_OPEN_FILES)


def answer(exchange: Exchange, done: int) -> NoReturn:
    header = exchange.request_header()
    source = extract_python(str(exchange.code(), "utf-8"))

    def finish() -> NoReturn:
        os.write(done, b".")
        os._exit(0)

    def time_out(_signal: int, frame: FrameType | None) -> NoReturn:
        stack = [(caller.f_code.co_filename, line) for caller, line in traceback.walk_stack(frame)]
        exchange.put_failure(locate(TIMED_OUT, stack[::-1], source))
        finish()

    for number in (signal.SIGALRM, signal.SIGPROF):
        signal.signal(number, time_out)
    signal.setitimer(signal.ITIMER_REAL, header.timeout_ms / 1000)
    signal.setitimer(signal.ITIMER_PROF, header.timeout_ms / 1000 * CPU_SHARE_OF_TIMEOUT)
    confinement.confine_job(exchange.settings)
    try:
        picture = draw(source)
        exchange.put_reply({"scene": picture.scene}, picture.png)
    except BaseException as error:  # whatever the code raises is its result
        exchange.put_failure(explain(error, source))
    finish()


def draw(source: str) -> Picture:
    if "\0" in source:
        raise Failure("syntax", "SyntaxError: the code contains null bytes")
    tree = ast.parse(source, CODE_FILE_NAME)
    fonts.add_fallback_for(source)
    namespace: dict[str, object] = {"__name__": "__main__", "__file__": "figure.py"}
    try:
        exec(compile(tree, CODE_FILE_NAME, "exec"), namespace)
    except SystemExit as stop:
        if stop.code:
            raise
    return capture.take_picture(namespace)
