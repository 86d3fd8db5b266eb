"""What the bot gets when it imports a library. Whatever is not listed here as safe raises a doubt when it is used."""
from __future__ import annotations

import builtins
import datetime
import io
import os
import random
import sys
from types import ModuleType
from typing import Any, Callable

from . import caches, dice, doubts

# These keep no state for the bot, and read nothing of the outside world but through the functions in `watch_files`.
SAFE = set(
    """__future__ abc array bisect cmath collections contextlib copy dataclasses datetime enum fractions functools graphlib heapq
    itertools json logging math numbers numpy operator pathlib pprint queue random re statistics string struct textwrap
    traceback types typing warnings""".split()
)
UNSAFE_PARTS = set(
    """numpy.random numpy.empty numpy.empty_like numpy.fromfile numpy.datetime64 numpy.seterr numpy.testing
    statistics.NormalDist""".split()
)
SAFE_PARTS = {
    f"{module}.{name}"
    for module, names in {
        "os": "environ getenv getcwd sep pardir",
        "posixpath": "abspath basename dirname join normpath realpath splitext",
        "sys": "argv exit float_info getrecursionlimit maxsize path platform setrecursionlimit stderr stdout version_info",
        "time": "sleep",
    }.items()
    for name in names.split()
}
STAND_INS: dict[str, Any] = {
    "functools.lru_cache": caches.lru_cache,
    "functools.cache": caches.lru_cache(None),
    "random.Random": dice.Dice,
    "random.SystemRandom": dice.Dice,
    **{f"random.{name}": getattr(dice.shared, name) for name in random.__all__ if hasattr(dice.shared, name)},
}
CAUSES = {
    "it reads the clock": ("time.", "timeit.", "numpy.datetime64"),
    "it has a source of chance other than `random`": ("numpy.random.", "secrets.", "uuid.", "os.urandom"),
    "it makes an array of leftover values, where numpy.zeros would do": ("numpy.empty",),
    "it uses threads or processes": ("threading.", "_thread.", "concurrent.", "multiprocessing.", "subprocess."),
    "it uses sockets": ("socket.", "http.", "urllib."),
}


def cause_of(name: str) -> str:
    return (
        next((cause for cause, names in CAUSES.items() if name.startswith(names)), "ouro cannot see into") + f": {name}"
    )


class Tripwire:
    """A function that raises a doubt when the bot calls it."""

    def __init__(self, function: Any, cause: str, is_armed: Callable[[], bool] = lambda: True) -> None:
        self.function, self.cause, self.is_armed = function, cause, is_armed

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if self.is_armed():
            doubts.note_use(self.cause)
        return self.function(*arguments, **named)


for _kind in (datetime.date, datetime.datetime):
    _name = f"datetime.{_kind.__name__}"
    _readers = filter(dir(_kind).__contains__, ("now", "today", "utcnow"))
    _wires = {name: Tripwire(getattr(_kind, name), f"it reads the clock: {_name}.{name}") for name in _readers}
    STAND_INS[_name] = type(_kind.__name__, (_kind,), _wires)


class Guard(ModuleType):
    """A library's module, as the bot sees it."""

    def __getattr__(self, name: str) -> Any:
        module = guarded[self]
        if name == "__all__":
            return getattr(module, name, [name for name in vars(module) if not name.startswith("_")])
        value, full_name = getattr(module, name), f"{self.__name__}.{name}"
        parts = full_name.split(".")
        safe = full_name in SAFE_PARTS or parts[0] in SAFE and ".".join(parts[:2]) not in UNSAFE_PARTS
        if isinstance(value, ModuleType):
            value = guard(value)
        elif safe and not name.startswith("_"):
            value = STAND_INS.get(full_name, value)
        elif callable(value) and not isinstance(value, type):
            value = Tripwire(value, cause_of(full_name))
        elif name not in ("__path__", "__file__", "__version__"):
            doubts.note_use(cause_of(full_name))
            return value
        vars(self)[name] = value
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        doubts.note_use(f"it changes a library: {self.__name__}.{name}")
        vars(self).pop(name, None)
        setattr(guarded[self], name, value)


guards: dict[ModuleType, Guard] = {}
guarded: dict[Guard, ModuleType] = {}


def guard(module: ModuleType) -> ModuleType:
    if vars(module).get("__file__") in doubts.own_files:
        return module
    if module not in guards:
        guards[module] = Guard(module.__name__)
        guarded[guards[module]] = module
    return guards[module]


def guarded_import(*arguments: Any, **named: Any) -> ModuleType:
    return guard(builtins.__import__(*arguments, **named))


def watch_surroundings(is_playing: Callable[[], bool]) -> None:
    """Safe libraries, such as pathlib, come through these functions too."""
    for module in (builtins, io, os):
        setattr(module, "open", Tripwire(module.open, "it opens a file"))
    for name in ("listdir", "scandir", "mkdir"):
        setattr(os, name, Tripwire(getattr(os, name), "it uses files"))
    # These are harmless during the import, to find the bot's own folder or to set up a library.
    for name in ("stat", "lstat"):
        setattr(os, name, Tripwire(getattr(os, name), "it uses files", is_playing))
    for name in ("putenv", "unsetenv"):
        setattr(os, name, Tripwire(getattr(os, name), "it changes its environment", is_playing))
    sys.modules.pop("pathlib", None)  # before Python 3.11 it keeps the functions that it first saw
