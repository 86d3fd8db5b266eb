"""Watches `is`. Of a tuple, string or number that was made in a game, a memory keeps only the value."""
from __future__ import annotations

from typing import Any, Container

from . import doubts

is_asked = False  # the bot has an `is` whose sides are not None, True or False
imported: Container[int] = ()  # the ids of the objects of the import, which are put back as the very same
copies: dict[int, Any] = {}  # by id, what the present state holds by value


def matters(value: Any) -> bool:
    """Contract: `is_asked`. Python has only one of each small number."""
    return not (value is None or type(value) in (bool, int) and -5 <= value <= 256 or isinstance(value, type))


def note_copy(value: Any) -> None:
    if matters(value):
        copies[id(value)] = value


def same(a: Any, b: Any) -> bool:
    if copies and type(a) is type(b) and (id(a) in copies or id(b) in copies):
        if id(a) not in imported and id(b) not in imported:
            doubts.note_use(f"it uses `is` on a value of type {type(a).__name__} from an earlier move; use ==")
    return a is b
