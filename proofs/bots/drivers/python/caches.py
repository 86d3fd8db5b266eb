"""Stands in for functools.lru_cache, whose entries cannot be read or put back. They are state like any other."""
from __future__ import annotations

import functools
from typing import Any, Callable

from . import doubts, writes


class Unordered(dict):  # type: ignore[type-arg]
    """A dictionary whose order nothing can see."""


def cached(function: Callable[..., Any], most: int | None, typed: bool) -> Callable[..., Any]:
    cache: dict[Any, Any] = Unordered() if most is None else {}  # the least recently used first

    def lookup(*arguments: Any, **named: Any) -> Any:
        # As in functools, a lone 1 is kept apart from 1.0 and True.
        key: Any = arguments[0] if len(arguments) == 1 and type(arguments[0]) in (int, str) else arguments
        if named or typed:
            key = (lookup, arguments, *named.items(), *(map(type, (*arguments, *named.values())) if typed else ()))
        result = cache.get(key, lookup)  # which stands for no entry
        if result is lookup:
            writes.note()
            result = cache[key] = function(*arguments, **named)
            if most is not None and len(cache) > most:
                del cache[next(iter(cache))]
        elif most is not None and next(reversed(cache)) != key:
            writes.note()
            cache[key] = cache.pop(key)
        return result

    def cache_info() -> Any:
        doubts.note_use("it reads a cache's counts of hits and misses")
        return functools.lru_cache(most)(function).cache_info()._replace(currsize=len(cache))

    vars(functools.update_wrapper(lookup, function)).update(cache_clear=lambda: cache.clear(), cache_info=cache_info)
    return lookup


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Callable[..., Any]:
    if callable(maxsize):
        return cached(maxsize, 128, typed)
    return lambda function: cached(function, maxsize and max(maxsize, 0), typed)
