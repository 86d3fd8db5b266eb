"""Doubts a move that changes a library's settings, if the bot's code has a word by which it could read them back."""
from __future__ import annotations

import functools
import re
import sys
from typing import Any, Callable

from . import doubts

LEVEL = r"""[."'](level|isEnabledFor|getEffectiveLevel)\b"""
FILTERS = r"""["']error["']|\brecord\s*="""
# By a function that changes a setting: the words. With none, any code may depend on it.
READERS = {
    "abc.ABCMeta.register": "",
    "logging.disable": LEVEL,
    "logging.Filterer.addFilter": "",
    "logging.Filterer.removeFilter": "",
    "logging.Handler.set_name": "",
    "logging.Handler.setFormatter": r"""[."']formatter\b""",
    "logging.Handler.setLevel": LEVEL,
    "logging.Logger.addHandler": "hasHandlers",
    "logging.Logger.removeHandler": "hasHandlers",
    "logging.Logger.setLevel": LEVEL,
    "logging.StreamHandler.__init__": "hasHandlers",
    "logging.StreamHandler.setStream": "",
    "numpy.set_printoptions": "",
    "numpy.setbufsize": "",
    "sys.setrecursionlimit": "getrecursionlimit|RecursionError",
    "warnings.filterwarnings": FILTERS,
    "warnings.resetwarnings": FILTERS,
    "warnings.simplefilter": FILTERS,
}
unwatched = list(READERS)


def is_code(value: Any) -> bool:
    """Or an object that may have some. If a library alone holds it, its state is out of sight."""
    return callable(value) or type(value).__module__.partition(".")[0] not in ("builtins", "_io", "logging")


def watched(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def setter(*arguments: Any, **named: Any) -> Any:
        where = doubts.current_line(doubts.IMPORTING)
        if where and name.startswith("logging.") and any(map(is_code, (*arguments, *named.values()))):
            doubts.note("it hands code of its own to `logging`, where ouro cannot see its state", where)
        if where and doubts.is_playing and any(re.search(READERS[name], text) for text in doubts.own_files.values()):
            doubts.note(f"a move changes a library's settings: {name}; do that at the top of the file", where)
        return function(*arguments, **named)

    return setter


def watch_imported() -> None:
    """Due after each import by the bot."""
    for name in [name for name in unwatched if name.partition(".")[0] in sys.modules]:
        unwatched.remove(name)
        module, *path, last = name.split(".")
        if vars(sys.modules[module]).get("__file__") not in doubts.own_files:
            owner = functools.reduce(getattr, path, sys.modules[module])
            setattr(owner, last, watched(name, getattr(owner, last)))
