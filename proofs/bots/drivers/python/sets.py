"""Sets whose order cannot decide a move unnoticed.

Strings and most objects hash differently in each process, and a set that is rebuilt from a memory may be laid out anew.
Such a set is walked in every order, and player.py doubts the answer if the order matters. Any other set
must be walked in Python's own order.
"""
from __future__ import annotations

import collections.abc
import copy
import functools
import math
import sys
from typing import Any, Callable, Iterable, Iterator

from . import dice, doubts

ORDER_MATTERS = (
    "its answer or its state may depend on the order of a set, which can differ from run to run; use sorted()"
)
CHANGES = ("add", "clear", "discard", "remove")
OWN_ATTRIBUTES = {"kept", "pops", "twin", *CHANGES}  # of a set here, and no part of the bot's state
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


def hashed(value: Any) -> Any:
    """Its __hash__ is about to be called by name."""
    if not hashes_alike(value):
        note_varying("the hash() of a string or an object")
    return value


def watched_id(value: object) -> int:
    note_varying("id()")
    return id(value)


def watched_repr(value: object) -> str:
    """For the bot's classes that have no __repr__ of their own."""
    methods = (vars(kind).get("__repr__", watched_repr) for kind in type(value).__mro__)
    method = next(method for method in methods if method is not watched_repr)
    if method is object.__repr__ and sys._getframe(1).f_globals is not globals():
        doubts.note_use("it uses the text of an object with no __repr__, which differs from run to run")
    return str(method.__get__(value)())


def watched_sorted(values: Iterable[Any], *, key: Any = None, reverse: bool = False) -> list[Any]:
    if isinstance(values, Watched):
        result = sorted(unordered(values), key=key) if key is None else []
        if result and all(a < b for a, b in zip(result, result[1:])):
            return result[::-1] if reverse else result
    return sorted(values, key=key, reverse=reverse)


def laid_out(values: Any) -> Any:
    """A set with the layout that Python would have given this one."""
    if not isinstance(values, (Set, FrozenSet)) or values.twin is None:
        return values
    values.kept |= len(values) != len(values.twin)  # as after set.add(values, member)
    return values if values.kept else values.twin


def unordered(values: Any) -> Iterable[Any]:
    """With no other order tried."""
    values = laid_out(values)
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
    twin: Any = None  # the built-in set of which it is a copy, and which changes with it: a copy has another order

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
        """The bot may decide by this text. The driver needs one that is the same in every process."""
        names = ", ".join(map(repr, self) if doubts.current_line() else sorted(map(repr, unordered(self))))
        text = "{" + names + "}" if names else ""
        return f"frozenset({text})" if isinstance(self, frozenset) else text or "set()"

    def __reduce__(self) -> tuple[Any, ...]:
        attributes = {name: part for name, part in vars(self).items() if name == "kept" or name not in OWN_ATTRIBUTES}
        return type(self), (list(unordered(self)),), attributes


class Set(Watched, set):  # type: ignore[type-arg]
    pops = 0  # pop() goes on from where it left off, so it changes a set even if the member is put back

    def __init__(self, members: Iterable[Any] = ()) -> None:
        set.__init__(self, laid_out(members))
        inherit(self, (members,))

    def pop(self) -> Any:
        twin, members = laid_out(self), list(unordered(self))
        is_fixed = len(members) < 2 or not self.kept and all(map(hashes_alike, members))
        member = set.pop(twin) if is_fixed else any_order(members)[0]
        self.pops += 1
        set.discard(twin, member)
        set.discard(self, member)
        return member


class FrozenSet(Watched, frozenset):  # type: ignore[type-arg]
    def __new__(cls, members: Iterable[Any] = ()) -> FrozenSet:
        if cls is FrozenSet and type(members) is cls:
            return members
        return frozenset.__new__(cls, laid_out(members))

    def __init__(self, members: Iterable[Any] = ()) -> None:
        inherit(self, (members,))


def inherit(result: Watched, sources: Iterable[Any]) -> None:
    for source in sources:
        if isinstance(source, Watched) and source.kept:
            result.kept = True


def change_both(members: Set, name: str, *member: Any) -> None:
    getattr(set, name)(members, *member)
    if not members.kept:
        getattr(members.twin, name)(*member)


def watch(value: Any) -> Any:
    if type(value) not in (set, frozenset):
        return value
    result: Any = Set(value) if type(value) is set else FrozenSet(value)
    result.twin = value
    if type(value) is set:
        vars(result).update({name: functools.partial(change_both, result, name) for name in CHANGES})
    return result


def display(members: set[Any]) -> Any:
    """Up to four members keep their places in a copy, and `seen = {start}` is quicker without a twin."""
    return Set(members) if len(members) <= 4 else watch(members)


def of_any_order(value: Any) -> Any:
    """For a built-in set whose order may not be the one that it would have without the driver."""
    if type(value) is set:
        value = Set(value)
        value.kept = True
    return value


@collections.abc.Set.register
class View:
    """A dictionary's keys() or items(), which make a built-in set with an operator."""

    __slots__ = ("real",)

    def __init__(self, real: Any) -> None:
        self.real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


def view(value: Any) -> Any:
    return View(value) if isinstance(value, (collections.abc.KeysView, collections.abc.ItemsView)) else value


def pass_on(name: str) -> None:
    def method(self: View, *others: Any) -> Any:
        result = getattr(self.real, name)(*(other.real if type(other) is View else other for other in others))
        # Only the order of `view - other` owes nothing to the other's layout.
        return watch(result) if name == "__sub__" else of_any_order(result)

    setattr(View, name, method)


for _name in "iter reversed len contains repr eq ne lt le gt ge or ror and rand sub rsub xor rxor".split():
    pass_on(f"__{_name}__")


def watch_results(kind: type, method: Callable[..., Any]) -> None:
    def watched(*sets: Any) -> Any:
        first = laid_out(sets[0])
        result = method(first, *map(laid_out, sets[1:]))
        if result is None or result is first:  # it worked in place
            if first is not sets[0] and isinstance(first, set):
                set.__init__(sets[0], first)
            inherit(sets[0], sets)
            return None if result is None else sets[0]
        result = watch(result)
        if isinstance(result, Watched):
            inherit(result, sets)
        return result

    setattr(kind, method.__name__, watched)


def watched_copy(value: Any) -> Any:
    """The library has this short cut for built-in sets alone."""
    return value.copy() if type(value) in (Set, FrozenSet) else copy.copy(value)


for _kind, _base in ((Set, set), (FrozenSet, frozenset)):
    _operators = [f"__{side}{name}__" for side in ("", "r", "i") for name in ("or", "and", "sub", "xor")]
    _methods = [
        name + end for name in ("intersection", "difference", "symmetric_difference") for end in ("", "_update")
    ]
    for _name in ["copy", "union", "update", *_operators, *_methods]:
        if hasattr(_base, _name):
            watch_results(_kind, getattr(_base, _name))
setattr(FrozenSet, "copy", lambda members: FrozenSet(members))
