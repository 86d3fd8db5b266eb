"""Why the bot's answers cannot support a proof, and where in its code."""
from __future__ import annotations

import os
import sys
from types import FrameType

own_files: dict[str, str] = {}  # the text of the user's modules, as opposed to installed libraries
is_playing = False  # the import of the bot is over
first: str | None = None

# Imports and logs read files and the clock, but pass nothing of them on to the bot.
IMPORTING = {"importlib", "_frozen_importlib", "_frozen_importlib_external"}
HARMLESS = {*IMPORTING, "linecache", "logging"}


def place(file: str, line: int | None) -> str:
    return f"{os.path.basename(file)}, line {line}"


def current_line(harmless: set[str] = HARMLESS) -> str | None:
    """The innermost line of the bot's own that is running, unless the work is harmless."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] not in harmless:
        if frame.f_code.co_filename in own_files:
            return place(frame.f_code.co_filename, frame.f_lineno)
        frame = frame.f_back
    return None


def note(cause: str, where: str | None) -> None:
    global first
    first = first or (f"{cause} ({where})" if where else cause)


def note_use(cause: str) -> None:
    """For something that is a cause only when the bot does it."""
    where = None if first else current_line()
    if where:
        note(cause, where)
