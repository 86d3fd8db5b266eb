"""Sets whose order cannot decide a move unnoticed.

Strings and most objects hash differently in each process, and a set that is rebuilt from a memory may be laid out anew.
Such a set is walked in every order, and main.py doubts the answer if the order matters.
"""
from __future__ import annotations

import math
import sys
from typing import Any, Callable, Iterable, Iterator

from . import dice, doubts

ORDER_MATTERS = (
    "its answer or its state may depend on the order of a set, which can differ from run to run; use sorted()"
)
varying_hashes = 0  # taken so far by the bot's own __hash__ methods


def hashes_alike(value: Any) -> bool:
    """In every process."""
    method: Any = type(value).__hash__
    if method is int.__hash__ or method is float.__hash__ or hasattr(value, "dtype") and value.dtype.kind in "iufb":
        return bool(value == value)
    if method is tuple.__hash__ or method is frozenset.__hash__:
        return all(map(hashes_alike, unordered(value)))
    if getattr(method, "__globals__", {}).get("__file__") not in doubts.own_files:
        return False
    before = varying_hashes
    hash(value)
    return before == varying_hashes


def note_varying(name: str) -> None:
    global varying_hashes
    varying_hashes += 1
    if sys._getframe(2).f_code.co_name != "__hash__":
        doubts.note_use(f"it uses {name}, which differs from run to run")


def watched_hash(value: object) -> int:
    if not hashes_alike(value):
        note_varying("the hash() of a string or an object")
    return hash(value)


def watched_id(value: object) -> int:
    note_varying("id()")
    return id(value)


def watched_sorted(values: Iterable[Any], *, key: Any = None, reverse: bool = False) -> list[Any]:
    if isinstance(values, Watched):
        result = sorted(unordered(values), key=key) if key is None else []
        if result and all(a < b for a, b in zip(result, result[1:])):
            return result[::-1] if reverse else result
    return sorted(values, key=key, reverse=reverse)


def unordered(values: Any) -> Iterable[Any]:
    """For a use in which the order is of no account."""
    return super(Watched, values).__iter__() if isinstance(values, Watched) else values  # type: ignore[misc, no-any-return]


def by_name(values: Iterable[Any], name: Callable[[Any], str] = repr) -> list[Any] | None:
    """In an order that is the same in every process, if their names give one."""
    members = list(values)
    named = {name(member): member for member in members}
    if len(named) < len(members) or any(" at 0x" in text for text in named):
        return None
    return [named[text] for text in sorted(named)]


def any_order(members: list[Any]) -> list[Any]:
    run, left = dice.current, by_name(members)
    if left is None or run.sampler or run.ways * math.factorial(min(len(left), 10)) > dice.MOST_WAYS:
        doubts.note_use(ORDER_MATTERS)
        return left or members
    order = []
    chance = run.chance
    while left:
        index = run.pick(len(left))
        if index and not run.reordered:
            run.reordered = doubts.current_line() or "in a library"
        order.append(left.pop(index))
    run.chance = chance
    return order


class Watched:
    kept = False  # from an earlier move, or made from a set that was

    def __iter__(self) -> Iterator[Any]:
        members = list(unordered(self))
        if len(members) < 2 or not self.kept and all(map(hashes_alike, members)):
            return iter(unordered(self))
        # A set that has not changed keeps its order. It is held so that no other takes its id.
        key = (id(self), *map(id, members))
        if key not in dice.current.orders:
            dice.current.orders[key] = (self, any_order(members))
        return iter(dice.current.orders[key][1])

    def __repr__(self) -> str:
        return "{" + ", ".join(sorted(map(repr, unordered(self)))) + "}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(unordered(self)),), vars(self)


class Set(Watched, set):  # type: ignore[type-arg]
    def __init__(self, members: Iterable[Any] = ()) -> None:
        set.__init__(self, members)
        inherit(self, (members,))

    def pop(self) -> Any:
        members = list(unordered(self))
        if len(members) < 2 or not self.kept and all(map(hashes_alike, members)):
            return set.pop(self)
        member = any_order(members)[0]
        self.remove(member)
        return member


class FrozenSet(Watched, frozenset):  # type: ignore[type-arg]
    def __init__(self, members: Iterable[Any] = ()) -> None:
        inherit(self, (members,))


def inherit(result: Watched, sources: Iterable[Any]) -> None:
    for source in sources:
        if isinstance(source, Watched) and source.kept:
            result.kept = True


def watch(value: Any) -> Any:
    return Set(value) if type(value) is set else FrozenSet(value) if type(value) is frozenset else value


def unpacked(members: set[Any]) -> Set:
    """Of {*other}, which may take over the layout of a set that was kept."""
    result = Set(members)
    result.kept = True
    return result


def watch_results(kind: type, method: Callable[..., Any]) -> None:
    def watched(*sets: Any) -> Any:
        result = watch(method(*sets))
        if result is None or isinstance(result, Watched):
            inherit(sets[0] if result is None else result, sets)
        return result

    setattr(kind, method.__name__, watched)


for _kind, _base in ((Set, set), (FrozenSet, frozenset)):
    _operators = [f"__{side}{name}__" for side in ("", "r", "i") for name in ("or", "and", "sub", "xor")]
    _methods = [
        name + end for name in ("intersection", "difference", "symmetric_difference") for end in ("", "_update")
    ]
    for _name in ["copy", "union", "update", *_operators, *_methods]:
        if hasattr(_base, _name):
            watch_results(_kind, getattr(_base, _name))
