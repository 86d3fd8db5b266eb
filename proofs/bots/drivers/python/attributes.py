"""Doubts a bot that keeps state on a library's own functions, classes or objects, or reads the clock through them."""
from __future__ import annotations

import datetime
import sys
import types
from typing import Any

from . import doubts, libraries, shapes

# Besides private names, these lead to the insides of an object.
INSIDES = {"__dict__", "__closure__", "__globals__", "__kwdefaults__", "__setattr__", "__delattr__"}
# These are harmless during the import. A logger's record has the time.
SETTINGS = {"filters", "getChildren", "handlers", "makeRecord", "manager", "reconfigure"}
# Not even those of the bot's own functions and classes are recorded.
BOOKKEEPING = {"__annotations__", "__doc__", "__module__", "__name__", "__qualname__"}
CLOCKS = {"now", "today", "utcnow"}
WATCHED = {*INSIDES, *SETTINGS, *CLOCKS, "__annotations__"}

own_kinds: set[type] = {types.SimpleNamespace}  # known to be no library's, which saves asking


def is_watched(name: str) -> bool:
    """Even to read it."""
    return name in WATCHED or name.startswith("_") and not name.endswith("__")


def is_foreign(owner: Any) -> bool:
    if isinstance(owner, type) and not owner.__flags__ & shapes.HEAP_TYPE:
        return False  # such as `object`, which nothing can change
    if shapes.is_own_class(type(owner)):
        own_kinds.add(type(owner))
    return id(owner) in libraries.lent or shapes.is_inert(owner)


def touch(owner: Any, name: str) -> Any:
    """Comes before an attribute is set or deleted, and before one that is watched is read."""
    if type(owner) in own_kinds:
        return owner
    kind = owner if isinstance(owner, type) else type(owner)
    if name in CLOCKS and issubclass(kind, datetime.date):
        doubts.note_use(f"it reads the clock: datetime.{kind.__name__}.{name}")
    if doubts.is_playing:
        is_harmless = not (name in BOOKKEEPING and callable(owner) or is_foreign(owner))
    else:
        is_harmless = name in SETTINGS or name in ("disabled", "level", "propagate") or not is_foreign(owner)
    if not is_harmless:
        doubts.note_use(f"it may keep state on a library's object, in `{name}`; use a variable of your own")
    return owner


def watched_getattr(owner: Any, name: str, *default: Any) -> Any:
    return getattr(touch(owner, name) if is_watched(name) else owner, name, *default)


def watched_vars(*owner: Any) -> Any:
    return vars(touch(owner[0], "__dict__")) if owner else sys._getframe(1).f_locals


BUILTINS = {
    "getattr": watched_getattr,
    "vars": watched_vars,
    "setattr": lambda owner, name, value: setattr(touch(owner, name), name, value),
    "delattr": lambda owner, name: delattr(touch(owner, name), name),
}
