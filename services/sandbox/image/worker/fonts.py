"""Fonts that stay open across a fork, and one for the scripts that matplotlib's own fonts lack."""

import functools
import io
import os
import re
from pathlib import Path

from hooks import replace
from matplotlib import font_manager, ft2font

EAST_ASIAN = re.compile(r"[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]|\\u[3-9a-dA-D]")
FALLBACK_FILES = (
    "wqy-microhei.ttc",
    "NotoSansCJK-Regular.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
)

fallbacks: list[str] = []


def install() -> None:
    # matplotlib reopens its fonts after a fork, because an open file's position is shared. Bytes in memory are not.
    replace(font_manager, "_get_font", open_font)
    find = font_manager.fontManager._find_fonts_by_props  # type: ignore[attr-defined]
    replace(font_manager.fontManager, "_find_fonts_by_props", lambda *args, **kwargs: find(*args, **kwargs) + fallbacks)
    installed_fallbacks()


def add_fallback_for(source: str) -> None:
    """The fallback is large, so only the jobs that need it open it."""
    if EAST_ASIAN.search(source):
        fallbacks[:] = installed_fallbacks()[:1]


@functools.cache
def installed_fallbacks() -> list[str]:
    paths = {os.path.basename(font.fname): font.fname for font in font_manager.fontManager.ttflist}
    return [paths[name] for name in FALLBACK_FILES if name in paths]


@functools.cache
def open_font(paths: tuple[str, ...], hinting_factor: int, *, _kerning_factor: int, thread_id: int) -> ft2font.FT2Font:
    first, *rest = (path if path in fallbacks else io.BytesIO(Path(path).read_bytes()) for path in paths)
    others = [ft2font.FT2Font(file, hinting_factor, _kerning_factor=_kerning_factor) for file in rest]
    return ft2font.FT2Font(first, hinting_factor, _fallback_list=others, _kerning_factor=_kerning_factor)
