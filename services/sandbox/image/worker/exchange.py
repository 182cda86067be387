"""The memory through which one job gets its request and gives its reply. frames.ts has the same layouts.

It is mapped anew for every job. So neither code nor figures enter the worker's heap, which later jobs inherit.
"""

import json
import mmap
import struct
from typing import NamedTuple

from failure import Failure
from settings import Settings

REQUEST = struct.Struct(">II")
REPLY = struct.Struct(">II")
SINK_BYTES = 65536


class RequestHeader(NamedTuple):
    timeout_ms: int
    code_bytes: int


class Exchange:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.memory = memoryview(mmap.mmap(-1, SINK_BYTES + REPLY.size + settings.report_bytes + settings.png_bytes))
        self.sink = self.memory[:SINK_BYTES]
        """Where the job's printed output goes to be counted."""
        self.frame = self.memory[SINK_BYTES:]
        """First the request, then the reply."""

    def request_header(self) -> RequestHeader:
        return RequestHeader(*REQUEST.unpack_from(self.frame))

    def code(self) -> memoryview:
        return self.frame[REQUEST.size : REQUEST.size + self.request_header().code_bytes]

    def put_reply(self, report: dict[str, object], png: bytes = b"") -> None:
        encoded = json.dumps(report, allow_nan=False, separators=(",", ":")).encode()
        if len(encoded) > self.settings.report_bytes or len(png) > self.settings.png_bytes:
            raise Failure("output-limit", "The figure has too much detail. Draw fewer points, or lower its dpi.")
        reply = REPLY.pack(len(encoded), len(png)) + encoded + png
        self.frame[: len(reply)] = reply

    def put_failure(self, failure: Failure, *, crashed: bool = False) -> None:
        self.put_reply({"error": {"kind": failure.kind, "message": failure.message}, "crashed": crashed})

    def discard_reply(self) -> None:
        REPLY.pack_into(self.frame, 0, 0, 0)

    def reply(self) -> list[memoryview]:
        """Empty when the job left lengths that cannot be true.

        The lengths are copied. A dying job could otherwise change them, and pass off the rest as the next job's reply.
        """
        lengths = bytes(self.frame[: REPLY.size])
        report_bytes, png_bytes = REPLY.unpack(lengths)
        if not 0 < report_bytes <= self.settings.report_bytes or png_bytes > self.settings.png_bytes:
            return []
        return [memoryview(lengths), self.frame[REPLY.size : REPLY.size + report_bytes + png_bytes]]
