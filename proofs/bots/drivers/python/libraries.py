"""What the bot gets when it imports a library. Whatever is not listed here as safe raises a doubt when it is used."""
from __future__ import annotations

import builtins
import io
import os
import random
import sys
from types import ModuleType
from typing import Any

from . import caches, dice, doubts, sets, settings

# These keep no state for the bot, and read nothing of the outside world but through the functions in `watch_surroundings`.
SAFE = set(
    """__future__ abc array bisect cmath collections contextlib copy dataclasses datetime enum fractions functools graphlib heapq
    itertools json math numbers numpy operator pathlib pprint queue random re statistics string struct textwrap
    traceback types typing warnings""".split()
)
UNSAFE_PARTS = set(
    """contextlib.chdir numpy.core numpy.ctypeslib numpy.datetime64 numpy.empty numpy.empty_like numpy.fromfile
    numpy.frompyfunc numpy.ma numpy.matlib numpy.random numpy.set_string_function numpy.seterr numpy.seterrcall numpy.testing
    operator.is_ operator.is_not statistics.NormalDist statistics.kde_random""".split()
)
SAFE_PARTS = {
    f"{module}.{name}"
    for module, names in {
        "logging": """CRITICAL DEBUG ERROR FATAL INFO NOTSET WARN WARNING FileHandler Formatter Handler Logger NullHandler
            StreamHandler basicConfig critical debug disable error exception getLevelName getLogger info log root warning""",
        "logging.handlers": "RotatingFileHandler TimedRotatingFileHandler",
        "os": "environ getenv getcwd sep pardir",
        "posixpath": "abspath basename dirname join normpath realpath splitext",
        "sys": "argv exit float_info getrecursionlimit maxsize path platform setrecursionlimit stderr stdout version_info",
        "time": "sleep",
    }.items()
    for name in names.split()
}
STAND_INS: dict[str, Any] = {
    "copy.copy": sets.watched_copy,
    "functools.lru_cache": caches.lru_cache,
    "functools.cache": caches.lru_cache(None),
    "random.Random": dice.Dice,
    "random.SystemRandom": dice.SystemDice,
    **{f"random.{name}": getattr(dice.shared, name) for name in random.__all__ if hasattr(dice.shared, name)},
}
LEFTOVERS = "it makes an array of leftover values, where numpy.zeros would do"
CAUSES = {
    "it reads the clock": ("time.", "timeit.", "numpy.datetime64"),
    "it has a source of chance other than `random`": ("numpy.random.", "secrets.", "uuid.", "os.urandom"),
    LEFTOVERS: ("numpy.empty",),
    "it uses threads or processes": ("threading.", "_thread.", "concurrent.", "multiprocessing.", "subprocess."),
    "it uses sockets": ("socket.", "http.", "urllib."),
}


def cause_of(name: str) -> str:
    return (
        next((cause for cause, names in CAUSES.items() if name.startswith(names)), "ouro cannot see into") + f": {name}"
    )


class Tripwire:
    """A function that raises a doubt when the bot calls it."""

    def __init__(self, function: Any, cause: str, spares_import: bool = False) -> None:
        self.function, self.cause, self.spares_import = function, cause, spares_import

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if doubts.is_playing or not self.spares_import:
            doubts.note_use(self.cause)
        return self.function(*arguments, **named)


class Guard(ModuleType):
    """A library's module, as the bot sees it."""

    def __getattr__(self, name: str) -> Any:
        module = guarded[self]
        if name == "__all__":
            return getattr(module, name, [name for name in vars(module) if not name.startswith("_")])
        value, full_name = getattr(module, name), f"{self.__name__}.{name}"
        parts = full_name.split(".")
        safe = parts[0] in SAFE and ".".join(parts[:2]) not in UNSAFE_PARTS and not isinstance(value, (list, dict, set))
        if isinstance(value, ModuleType):
            value = guard(value)
        elif (safe or full_name in SAFE_PARTS) and not name.startswith("_"):
            value = STAND_INS.get(full_name, value)
        elif callable(value) and not isinstance(value, type):
            value = Tripwire(value, cause_of(full_name))
        elif name not in ("__path__", "__file__", "__version__"):
            doubts.note_use(cause_of(full_name))
            return value
        vars(self)[name] = lent[id(value)] = value
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        vars(self).pop(name, None)
        setattr(guarded[self], name, value)


lent: dict[int, Any] = {}  # by id, all that the bot has taken from a library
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
    module = builtins.__import__(*arguments, **named)
    settings.watch_imported()
    return guard(module)


def watch_surroundings() -> None:
    """Safe libraries, such as pathlib, come through these functions too."""
    for module in (builtins, io, os):
        setattr(module, "open", Tripwire(module.open, "it opens a file"))
    for name in ("listdir", "scandir", "mkdir"):
        setattr(os, name, Tripwire(getattr(os, name), "it uses files"))
    # These are harmless during the import, to find the bot's own folder or to set up a library.
    for name in ("stat", "lstat", "readlink"):
        setattr(os, name, Tripwire(getattr(os, name), "it uses files", spares_import=True))
    for name in ("putenv", "unsetenv"):
        setattr(os, name, Tripwire(getattr(os, name), "it changes its environment", spares_import=True))
    sys.modules.pop("pathlib", None)  # before Python 3.11 it keeps the functions that it first saw
