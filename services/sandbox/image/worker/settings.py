"""What the service tells a worker when it starts one. The values are in limits.ts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """False when the worker is a plain process of the host, with no scratch space of its own."""

    memory_bytes: int
    file_bytes: int
    printed_bytes: int
    png_bytes: int
    report_bytes: int
    pixels: int
