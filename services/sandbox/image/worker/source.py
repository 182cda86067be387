"""Takes the Python out of what a model wrote. Other lines are blanked, so that line numbers stay the same."""

import re

FENCE = re.compile(r"(\s*)(?:```+|~~~+)\s*([\w+-]*)\s*")
PYTHON_TAGS = ("", "py", "python", "python3", "ipython")
NOTEBOOK_COMMAND = re.compile(r"^(?:%matplotlib|%config|%%?time\b|[!%]pip3? install).*$", re.MULTILINE)


def extract_python(text: str) -> str:
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    fences = [index for index, line in enumerate(lines) if FENCE.fullmatch(line)]
    if len(fences) == 1 and not "".join(lines[fences[0] + 1 :]).strip():
        # The prompt opened the fence, and the reply only closes it.
        lines = lines[: fences[0]]
    elif fences:
        lines = inside_fences(lines)
    return NOTEBOOK_COMMAND.sub("", "\n".join(lines))


def inside_fences(lines: list[str]) -> list[str]:
    kept = []
    opening: re.Match[str] | None = None
    for line in lines:
        fence = FENCE.fullmatch(line)
        if fence:
            opening = None if opening else fence
        is_code = not fence and opening and opening[2].lower() in PYTHON_TAGS
        kept.append(line.removeprefix(opening[1]) if opening and is_code else "")
    return kept
