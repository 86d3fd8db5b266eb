"""Writes the bot's state down as JSON, and puts it back.

Every object that can be reached from the bot's modules has a label: the path by which it is first found. The objects of
the import are labelled once, alike in every process. A memory holds, by label, what has changed in those and all of each
newer object. So objects that were shared stay shared.
"""
from __future__ import annotations

import enum
import gc
import json
import pickle
import re
import types
from itertools import chain
from operator import is_
from typing import Any, Collection, Iterable

from . import caches, dice, doubts, identity, loader, sets, shapes, writes

GAME = "<game>"  # the label of what holds a game's instance, `self`
GAP = (object(),)
SCALARS = (str, int, float, bytes)


class Uncopyable(Exception):
    def __init__(self, label: str, what: str) -> None:
        super().__init__(label, what)
        lines = [loader.assignments[name] for name in re.findall(r"\w+", label) if name in loader.assignments]
        where = lines[-1].get(label.rpartition(".")[0], next(iter(lines[-1].values()))) if lines else None
        doubts.note(f"its state cannot be copied: `{label}` is {what}", where)


class Watch:
    """Tells quickly whether any of some objects has changed."""

    def __init__(self, objects: Iterable[Any]) -> None:
        self.holders: list[Any] = []
        self.keys: list[Iterable[Any]] = []  # gc.get_referents leaves out those that are strings
        self.raw: list[tuple[Any, list[Any]]] = []
        self.slotted: list[tuple[Any, list[str]]] = []
        for value in objects:
            namespace = shapes.namespace_of(value)
            parts = [value] if namespace is None else [value, namespace]
            self.holders += [*parts, value.twin if isinstance(value, sets.Set) else None, GAP]
            self.keys += [dict.keys(part) for part in parts if isinstance(part, dict)]
            shape = shapes.shape_of(type(value))
            if shape.is_raw and shape.read(value):
                self.raw.append((value, shape.read(value)))
            if shapes.slots_of(type(value)):
                self.slotted.append((value, list(shapes.read_attributes(value))))
        self.known = self.look()

    def look(self) -> list[Any]:
        found = gc.get_referents(*self.holders)
        found += chain.from_iterable(self.keys)
        return found

    def is_same(self) -> bool:
        found = self.look()
        if len(found) != len(self.known) or not all(map(is_, found, self.known)):
            return False
        for value, items in self.raw:
            if shapes.shape_of(type(value)).read(value) != items:
                return False
        return not self.slotted or all(list(shapes.read_attributes(value)) == names for value, names in self.slotted)


class Writer:
    """One walk over the objects that have no label yet."""

    def __init__(self, old: Writer | None) -> None:
        self.old = old  # the walk that followed the import
        self.labels: dict[int, str] = {}
        self.objects: dict[str, Any] = {}
        self.mutable: list[str] = []
        self.mutable_kinds: set[type] = old.mutable_kinds if old else set()  # known to be so, which saves asking
        self.is_plain: bool = old is None or old.is_plain  # all that it has met, in the sense of writes.py
        self.storage: set[int] = set()  # of attributes and arrays, which a copy would no longer share

    def label_of(self, value: Any) -> str | None:
        return self.old and self.old.labels.get(id(value)) or self.labels.get(id(value))

    def add(self, value: Any, path: str) -> str:
        path = path.replace(GAME + ".", "")
        label = path if len(path) < 100 else f"{path[:50]}...{len(self.objects)}"
        while label in self.objects or self.old and label in self.old.objects:
            label += "'"
        self.labels[id(value)], self.objects[label] = label, value
        return label

    def claim(self, storage: Any, label: str) -> None:
        if self.old and (id(storage) in self.storage or id(storage) in self.old.storage):
            raise Uncopyable(label, "a view of another object's data")
        self.storage.add(id(storage))

    def encode(self, value: Any, path: str) -> Any:
        kind = type(value)
        is_nan = kind is float and value != value  # which a list or a dictionary finds only by its identity
        if is_nan or identity.is_asked and kind in SCALARS and identity.matters(value):
            if not self.old or self.label_of(value):
                return ["@", self.label_of(value) or self.add(value, path)]
            if is_nan:
                raise Uncopyable(path, "NaN; use None")
            identity.note_copy(value)
        if value is None or kind is str or kind is int and abs(value) < 2**53:
            return value
        if kind in (bool, int, float, bytes):
            return [kind.__name__, value.hex() if kind is bytes else hex(value) if kind is int else repr(value)]
        if kind is dice.Uniform:
            raise Uncopyable(path, "a result of random(), which has too many values")
        label = self.label_of(value)
        if label:
            return ["@", label]
        self.is_plain &= writes.is_plain(value)
        parts = None if kind in self.mutable_kinds else self.immutable(value, path)
        if parts is not None:
            if self.old and identity.is_asked:
                identity.note_copy(value)
            # What was imported keeps its identity, since a bot may ask `step is UP`.
            return parts if self.old else ["@", self.label_of(value) or self.add(value, path)]
        base = shapes.base_of(kind)
        is_array = shapes.is_ndarray(base)
        if (
            base is None
            or is_array
            and (value.dtype.kind in "OV" or self.old and not value.flags.c_contiguous)
            or self.old
            and base in (type, types.ModuleType, set, *shapes.IMMUTABLE)
        ):
            raise Uncopyable(path, f"of type {kind.__name__}" + ", and no plain block of numbers" * is_array)
        label = self.add(value, path)
        for storage in (
            shapes.namespace_of(value),
            value if base is dict else None,
            owner_of(value) if is_array else None,
        ):
            if storage is not None:
                self.claim(storage, label)
        self.mutable.append(label)
        if base in (object, list, dict) and not isinstance(value, enum.Flag):
            self.mutable_kinds.add(kind)
        return ["@", label]

    def immutable(self, value: Any, path: str) -> list[Any] | None:
        """How to build it, if it is immutable."""
        kind = type(value)
        if isinstance(value, (tuple, sets.FrozenSet)) and not (
            kind is not sets.FrozenSet and shapes.namespace_of(value)
        ):
            if kind is not tuple and shapes.is_inert(value):
                return ["tuple", *self.encode_all(value, path)]
            members = self.in_order(sets.unordered(value), path) if isinstance(value, frozenset) else value
            if self.old:
                mark_kept(value)
            if kind is tuple:
                return ["tuple", *self.encode_all(members, path)]
            return ["new", self.encode(kind, kind.__name__), *self.encode_all(members, path)]
        if not self.old and (kind in shapes.WRAPPERS or kind.__module__ == "dataclasses"):
            return self.encode_all(gc.get_referents(value), path)
        if self.old and isinstance(value, enum.Flag):  # a combination, of which its class keeps the only one
            return ["flag", *self.encode_all((kind, value.value), path)]
        if shapes.is_inert(value):
            try:
                return ["pickle", pickle.dumps(value).hex()] if self.old else []
            except (pickle.PicklingError, TypeError, AttributeError):
                raise Uncopyable(path, f"of type {kind.__name__}") from None
        if kind is types.MethodType:
            return ["method", *self.encode_all((value.__func__, value.__self__), path)]
        if kind in (types.BuiltinMethodType, types.MethodWrapperType):
            return ["getattr", self.encode(value.__self__, path), value.__name__]
        if not self.old and kind is types.CodeType:
            kinds = (kind, tuple, *SCALARS) if identity.is_asked else (kind,)
            return self.encode_all([part for part in value.co_consts if type(part) in kinds], path)
        return None

    def encode_all(self, values: Collection[Any], path: str) -> list[Any]:
        if len(values) >= 16 and self.is_table(values):
            return [["table", json.dumps(list(values), separators=(",", ":"))]]
        return [self.encode(value, f"{path}[{index}]") for index, value in enumerate(values)]

    def is_table(self, values: Collection[Any]) -> bool:
        """Such as a tour or a grid: whole numbers, words, None and tuples of those, none with an identity to keep."""
        tuples = [value for value in values if type(value) is tuple]
        if identity.is_asked or tuples and not (self.old and self.old.labels.keys().isdisjoint(map(id, tuples))):
            return False
        return {*map(type, values)} - {tuple} | {*map(type, chain.from_iterable(tuples))} <= {int, bool, str, type(None)}

    def in_order(self, members: Iterable[Any], path: str) -> list[Any]:
        ordered = sets.by_name(
            members, lambda member: repr(member) if type(member) is tuple else self.label_of(member) or repr(member)
        )
        if ordered is None:
            raise Uncopyable(path, "a set or cache of objects that no __repr__ tells apart")
        return ordered

    def content(self, value: Any, label: str) -> dict[str, Any]:
        """Its attributes, and under the empty name its class, their order and its items."""
        kind, attributes = type(value), shapes.read_attributes(value)
        items = shapes.shape_of(kind).read(value)
        if kind is types.FunctionType:
            for name, cell in zip(value.__code__.co_freevars, value.__closure__ or ()):
                self.encode(cell, f"{label}.{name}")
        elif isinstance(value, set):
            items = self.in_order(items, label)
        elif kind is caches.Unordered:
            keys = sets.by_name(value, repr) or list(value)
            items = [part for key in keys for part in (key, value[key])]
        elif isinstance(value, (tuple, frozenset)):
            self.encode_all(list(sets.unordered(value)), label)
        elif isinstance(value, type):
            self.encode_all(value.__bases__, label)
        content = {name: self.encode(part, f"{label}.{name}") for name, part in attributes.items()}
        encoded = [self.encode(items[0], label)] if kind is types.CellType and items else self.encode_all(items, label)
        content[""] = [self.encode(kind, kind.__name__), list(attributes), *encoded]
        return content

    def contents(self) -> dict[str, dict[str, Any]]:
        """Of all the mutable objects met so far, and of those that they lead to."""
        return {label: self.content(self.objects[label], label) for label in self.mutable}


def owner_of(array: Any) -> Any:
    while getattr(array, "base", None) is not None:
        array = array.base
    return array.obj if isinstance(array, memoryview) else array


class State:
    def __init__(self, roots: dict[str, Any]) -> None:
        """Takes the objects that exist now as those of the import. Throws Uncopyable."""
        self.imported = Writer(None)
        for kind in (*shapes.SHAPES, sets.FrozenSet):
            self.imported.add(kind, kind.__name__)
        for label, root in roots.items():
            self.imported.encode(root, label)
        self.imported.is_plain = True  # the roots themselves are reached only through attributes
        self.original = self.imported.contents()
        identity.imported = self.imported.labels
        self.is_plain: bool = self.imported.is_plain
        self.watches = {label: Watch([self.imported.objects[label]]) for label in self.original}
        self.changed: set[str] = set()  # the imported objects that are not as they were
        # Most imported objects never change, and one watch serves them for good. The rest are watched anew for each move.
        self.active: list[str] = []
        self.quiet = self.watch_quiet()
        self.newer: Iterable[Any] = ()
        self.watch: Watch | None = None

    def watch_quiet(self) -> Watch:
        return Watch(self.imported.objects[label] for label in self.original.keys() - self.active)

    def activate(self, labels: Iterable[str]) -> None:
        wanted = {*self.active, *labels}
        if len(wanted) > len(self.active):
            self.active = [label for label in self.original if label in wanted]
            self.quiet = self.watch_quiet()

    def start_watching(self) -> None:
        """Due before a move, whenever `watch` is None."""
        self.watch = Watch(chain(map(self.imported.objects.get, self.active), self.newer))

    def is_same(self) -> bool:
        return self.watch is not None and self.watch.is_same() and self.quiet.is_same()

    def capture(self) -> dict[str, dict[str, Any]]:
        """Throws Uncopyable."""
        writer, memory = Writer(self.imported), {}
        identity.copies.clear()
        if not self.quiet.is_same():
            self.activate(label for label, watch in self.watches.items() if not watch.is_same())
        touched = [label for label in self.active if label in self.changed or not self.watches[label].is_same()]
        self.changed.update(touched)
        for label in touched:
            old, value = self.original[label], self.imported.objects[label]
            change = {name: part for name, part in writer.content(value, label).items() if old.get(name, GAP) != part}
            if change:
                memory[label] = change
            else:
                self.settle(label)
            mark_kept(value)
        memory.update(writer.contents())
        self.is_plain = writer.is_plain
        self.keep(writer.objects.values())
        return memory

    def restore(self, memory: dict[str, dict[str, Any]]) -> None:
        """Contract: any change since the last capture or restore has been captured."""
        made: dict[str, Any] = {}
        self.is_plain = self.imported.is_plain
        identity.copies.clear()

        def decode(code: Any) -> Any:
            if type(code) is not list:
                if identity.is_asked:  # a new string, even of one letter, so that it is not taken for an imported one
                    code = "".join((code, "")) if type(code) is str else code
                    identity.note_copy(code)
                return code
            if code[0] != "@":
                value = BUILDERS[code[0]](*decode_all(code[1:]))
                self.is_plain &= writes.is_plain(value)
                if identity.is_asked:
                    identity.note_copy(value)
                return value
            label = code[1]
            if label in self.imported.objects:
                return self.imported.objects[label]
            if label not in made:
                kind, _, *items = memory[label][""]
                kind = decode(kind)
                make = shapes.shape_of(kind).make
                made[label] = (
                    make(kind, lambda index: decode(items[index]))
                    if make
                    else getattr(shapes.base_of(kind), "__new__")(kind)
                )
            return made[label]

        def decode_all(codes: list[Any]) -> list[Any]:
            if codes and type(codes[-1]) is list and codes[-1][0] == "table":
                table = [tuple(item) if type(item) is list else item for item in json.loads(codes[-1][1])]
                return [*map(decode, codes[:-1]), *table]
            return [decode(code) for code in codes]

        labels = sorted(self.changed | memory.keys(), reverse=True)
        contents = [
            (decode(["@", label]), {**self.original.get(label, {}), **memory.get(label, {})}) for label in labels
        ]
        for value, content in contents:
            kind, names, *_ = content[""]
            if type(value) is not decode(kind):
                object.__setattr__(value, "__class__", decode(kind))
            shapes.write_attributes(value, {name: decode(content[name]) for name in names})
        # A key's hash may depend on its attributes and items, so sets and dictionaries come last.
        for value, content in sorted(contents, key=lambda pair: isinstance(pair[0], (set, dict))):
            shapes.shape_of(type(value)).write(value, decode_all(content[""][2:]))
            mark_kept(value)
        for label in self.changed - memory.keys():
            self.settle(label)
        self.changed = memory.keys() & self.original.keys()
        self.is_plain &= all(map(writes.is_plain, made.values()))
        self.activate(self.changed)
        self.keep(made.values())

    def settle(self, label: str) -> None:
        """An imported object is as it was, though perhaps with equal parts in place of the same ones."""
        self.changed.discard(label)
        self.watches[label] = Watch([self.imported.objects[label]])

    def keep(self, newer: Collection[Any]) -> None:
        for value in newer:
            mark_kept(value)
        self.newer, self.watch = newer, None


def mark_kept(value: Any) -> None:
    if isinstance(value, sets.Watched):
        value.kept = True


def build(kind: Any, *members: Any) -> Any:
    base: Any = tuple if issubclass(kind, tuple) else frozenset
    value = base.__new__(kind, members)
    mark_kept(value)
    return value


BUILDERS: dict[str, Any] = {
    "bool": "True".__eq__,
    "int": lambda text: int(text, 16),
    "float": float,
    "bytes": bytes.fromhex,
    "tuple": lambda *members: members,
    "new": build,
    "flag": lambda kind, bits: kind(bits),
    "pickle": lambda text: pickle.loads(bytes.fromhex(text)),
    "method": types.MethodType,
    "getattr": getattr,
}
