"""The worker's loop: fork a job's process ahead of time, hand it a request, watch it, answer, clean up."""

import os
import select
import shutil
import signal
import time
from typing import NoReturn

import job
from exchange import REPLY, REQUEST, Exchange
from failure import Failure
from settings import Settings

FROM_SERVICE, TO_SERVICE = 0, 1
READY = REPLY.pack(0, 0)
SCRATCH = "/tmp"


def serve(settings: Settings) -> NoReturn:
    while True:
        empty_scratch()
        serve_one(settings)


def serve_one(settings: Settings) -> None:
    exchange = Exchange(settings)
    start_reader, start_writer = os.pipe()
    done_reader, done_writer = os.pipe()
    printed_reader, printed_writer = os.pipe()
    pid = os.fork()
    if pid == 0:
        job.run(exchange, start=start_reader, done=done_writer, printed=printed_writer)
    for descriptor in (start_reader, done_writer, printed_writer):
        os.close(descriptor)
    try:
        send(memoryview(READY))
        receive(exchange.frame[: REQUEST.size])
        receive(exchange.code())
        timeout_ms = exchange.request_header().timeout_ms
        os.write(start_writer, b".")
        failure = watch(exchange, timeout_ms, done_reader, printed_reader)
    finally:
        os.kill(pid, signal.SIGKILL)
    reply = [] if failure else exchange.reply()
    # Tearing a process down takes milliseconds, which the caller need not wait for.
    send(*reply)
    _, status = os.waitpid(pid, 0)
    if not reply:
        exchange.put_failure(failure or explain_exit(status), crashed=True)
        send(*exchange.reply())
    for descriptor in (start_writer, done_reader, printed_reader):
        os.close(descriptor)


def watch(exchange: Exchange, timeout_ms: int, done: int, printed: int) -> Failure | None:
    """Returns when the job has replied or died, or with the limit that it broke."""
    deadline = time.monotonic() + timeout_ms / 1000 * job.GRACE_FACTOR
    sources = [FROM_SERVICE, done, printed]
    printed_bytes = 0
    while (seconds_left := deadline - time.monotonic()) > 0:
        ready = select.select(sources, [], [], seconds_left)[0]
        if FROM_SERVICE in ready:
            # The service sends nothing during a job, so it has gone.
            raise SystemExit
        if done in ready:
            if not os.read(done, 1):
                exchange.discard_reply()
            return None
        if printed in ready:
            count = os.readv(printed, [exchange.sink])
            if count == 0:
                sources.remove(printed)
            printed_bytes += count
            if printed_bytes > exchange.settings.printed_bytes:
                return Failure("output-limit", "The code printed too much. It only needs to draw the figure.")
    return job.TIMED_OUT


def explain_exit(status: int) -> Failure:
    code = os.waitstatus_to_exitcode(status)
    if code == -signal.SIGKILL:
        return Failure("memory", "The process was killed, most likely for using too much memory.")
    if code < 0:
        return Failure("exception", f"Python crashed: {signal.strsignal(-code)}.")
    return Failure("exception", f"Python exited with status {code} before it returned a figure.")


def empty_scratch() -> None:
    """Whatever cannot be removed raises, which ends this worker before it takes another job."""
    with os.scandir(SCRATCH) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry.path)
            else:
                os.unlink(entry.path)


def receive(target: memoryview) -> None:
    while target:
        count = os.readv(FROM_SERVICE, [target])
        if count == 0:
            raise SystemExit
        target = target[count:]


def send(*parts: memoryview) -> None:
    for part in parts:
        while part:
            part = part[os.write(TO_SERVICE, part) :]
