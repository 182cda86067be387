"""Why a job gave no figure, in words that the author of the code can act on."""

import errno
import traceback
from typing import Literal

Kind = Literal["syntax", "exception", "timeout", "memory", "no-figure", "output-limit", "refused"]

CODE_FILE_NAME = "<figure>"
MAX_FRAMES = 5
MAX_LINE_LENGTH = 200
MAX_CAUSE_LENGTH = 800


class Failure(BaseException):
    """Not an Exception, so that the code's own `except Exception` does not swallow it."""

    def __init__(self, kind: Kind, message: str) -> None:
        super().__init__(message)
        self.kind: Kind = kind
        self.message = message


def explain(error: BaseException, source: str) -> Failure:
    if isinstance(error, SyntaxError) and error.filename == CODE_FILE_NAME:
        return Failure("syntax", f"{quote_line(source, error.lineno or 1)}\n{type(error).__name__}: {error.msg}")
    cause = classify(error)
    return locate(
        cause, [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)], source
    )


def classify(error: BaseException) -> Failure:
    if isinstance(error, Failure):
        return error
    if isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno == errno.ENOMEM):
        return Failure("memory", "The code ran out of memory. Use smaller arrays.")
    if isinstance(error, OSError) and error.errno in (errno.EFBIG, errno.ENOSPC):
        return Failure("output-limit", "The code wrote too much to files. It only needs to draw the figure.")
    message = f"{type(error).__name__}: {str(error).strip()}"[:MAX_CAUSE_LENGTH]
    if isinstance(error, OSError):
        message += "\nThe sandbox has no network, other programs or input files."
    if isinstance(error, ImportError):
        message += "\nOnly matplotlib, numpy, sympy and the standard library are installed."
    return Failure("exception", message)


def locate(cause: Failure, frames: list[tuple[str, int]], source: str) -> Failure:
    """Puts the code's own lines, outermost first, before the cause. Frames inside libraries would not help."""
    lines = dict.fromkeys(line for file_name, line in frames if file_name == CODE_FILE_NAME)
    quoted = [quote_line(source, line) for line in list(lines)[-MAX_FRAMES:]]
    return Failure(cause.kind, "\n".join([*quoted, cause.message]))


def quote_line(source: str, number: int | None) -> str:
    lines = source.split("\n")
    text = lines[number - 1].strip() if number and number <= len(lines) else ""
    return f"line {number}: {text[:MAX_LINE_LENGTH]}"
