"""How each kind of object is taken apart and put together. A kind that is not here cannot be copied."""
from __future__ import annotations

import array
import collections
import functools
import gc
import operator
import random
import sys
import types
from itertools import chain
from typing import Any, Callable, NamedTuple, TypeVar

from . import caches, dice, doubts, libraries, sets


Result = TypeVar("Result")


def remembered(function: Callable[[type], Result]) -> Callable[[type], Result]:
    return functools.lru_cache(None)(function)


class Shape(NamedTuple):
    """A mutable object is its attributes and a list of items."""

    read: Callable[[Any], list[Any]] = lambda value: []
    write: Callable[[Any, list[Any]], object] = lambda value, items: None
    # An empty one of a class, given its items by number. The default suits most.
    make: Callable[[Any, Callable[[int], Any]], Any] | None = None
    is_raw: bool = False  # it holds bytes, which can change while all that it refers to stays


def pairs(base: Any, value: Any) -> list[Any]:
    return list(chain.from_iterable(base.items(value)))


def write_pairs(base: Any, value: Any, items: list[Any]) -> None:
    base.clear(value)
    for key, item in zip(items[::2], items[1::2]):
        base.__setitem__(value, key, item)


def mapping(base: Any) -> Shape:
    return Shape(functools.partial(pairs, base), functools.partial(write_pairs, base))


def write_defaultdict(value: Any, items: list[Any]) -> None:
    value.default_factory = items[0]
    write_pairs(dict, value, items[1:])


def read_cell(cell: Any) -> list[Any]:
    return gc.get_referents(cell)


def write_cell(cell: Any, items: list[Any]) -> None:
    cell.cell_contents = items[0] if items else None
    if not items:
        del cell.cell_contents


def read_function(function: Any) -> list[Any]:
    scope = module_of(function) or function.__globals__
    return [function.__code__, scope, function.__closure__, function.__defaults__, function.__kwdefaults__]


def write_function(function: Any, items: list[Any]) -> None:
    function.__code__, _, _, function.__defaults__, function.__kwdefaults__ = items


def make_function(kind: Any, item: Callable[[int], Any]) -> Any:
    return kind(item(0), item(1) if isinstance(item(1), dict) else vars(item(1)), closure=item(2))


def write_array(value: Any, items: list[Any]) -> None:
    value[:] = array.array(*items)


def write_ndarray(value: Any, items: list[Any]) -> None:
    value[...] = sys.modules["numpy"].frombuffer(items[2], items[0]).reshape(items[1])


def write_dice(value: Any, items: list[Any]) -> None:
    if items:
        random.Random.setstate(value, items[0])


SHAPES: dict[type, Shape] = {
    object: Shape(),
    type: Shape(),
    types.ModuleType: Shape(),
    types.SimpleNamespace: Shape(),
    list: Shape(list.copy, list.__init__),
    dict: mapping(dict),
    caches.Unordered: mapping(dict),
    collections.OrderedDict: mapping(collections.OrderedDict),
    collections.defaultdict: Shape(lambda value: [value.default_factory, *pairs(dict, value)], write_defaultdict),
    collections.deque: Shape(
        lambda value: [value.maxlen, *collections.deque.__iter__(value)],
        lambda value, items: collections.deque.__init__(value, items[1:], items[0]),
    ),
    sets.Set: Shape(lambda value: list(sets.unordered(value)), set.__init__),
    set: Shape(list, set.__init__),  # a library's, such as in a dataclass's __repr__
    bytearray: Shape(lambda value: [bytes(value)], lambda value, items: bytearray.__init__(value, *items), is_raw=True),
    array.array: Shape(
        lambda value: [value.typecode, value.tobytes()], write_array, lambda kind, item: kind(item(0)), True
    ),
    types.CellType: Shape(read_cell, write_cell),
    types.FunctionType: Shape(read_function, write_function, make_function),
    functools.partial: Shape(
        lambda value: [value.func, value.args, value.keywords],
        lambda value, items: value.__setstate__((*items, vars(value))),
        lambda kind, item: kind(print),
    ),
    dice.SystemDice: Shape(),
    dice.Dice: Shape(lambda value: [value.getstate()] if value.seeded else [], write_dice, is_raw=True),
}
NDARRAY = Shape(
    lambda value: [value.dtype.str, value.shape, value.tobytes()],
    write_ndarray,
    lambda kind, item: kind(item(1), item(0)),
    True,
)
# Their subclasses, such as enumerations, can have attributes but cannot be made anew.
IMMUTABLE = (int, float, str, tuple, sets.FrozenSet)
# They never change, but what they refer to may.
WRAPPERS: tuple[type, ...] = (
    property,
    staticmethod,
    classmethod,
    sets.View,
    slice,
    operator.itemgetter,
    operator.methodcaller,
    types.DynamicClassAttribute,
    types.MappingProxyType,
    type({}.keys()),
    type({}.values()),
    type({}.items()),
)
# Written in Python, with all their state in attributes.
PLAIN_LIBRARIES = {"abc", "collections", "collections.abc", "enum", "typing"}
# Their objects hold nothing that a bot changes.
INERT_LIBRARIES = {"__future__", "_abc", "dataclasses", "fractions", "logging", "operator", "pathlib", "re", "typing"}
INERT = (
    bytes,
    complex,
    range,
    slice,
    type(...),
    type(NotImplemented),
    libraries.Tripwire,
    types.DynamicClassAttribute,
    types.GetSetDescriptorType,
    types.MemberDescriptorType,
    types.MethodDescriptorType,
    types.WrapperDescriptorType,
    types.ClassMethodDescriptorType,
)
INERT_NAMES = {
    "GenericAlias",
    "UnionType",
    "_tuplegetter",
    "TextIOWrapper",
    "_Environ",
    "version_info",
    "ufunc",
    "_ArrayFunctionDispatcher",
    "_GenericAlias",
}
# Python's own bookkeeping in a module or class.
IGNORED = {
    "__abstractmethods__",
    "__builtins__",
    "__loader__",
    "__spec__",
    "__warningregistry__",
    "__slotnames__",
    "__annotations__",
    "__annotations_cache__",
    "__dataclass_fields__",
    "_value2member_map_",
}


HEAP_TYPE = 1 << 9  # the flag of a class that is made while Python runs


def module_of(function: Any) -> types.ModuleType | None:
    module = sys.modules.get(function.__globals__.get("__name__", ""))
    return module if module and vars(module) is function.__globals__ else None


def is_own(module: object) -> bool:
    return isinstance(module, types.ModuleType) and vars(module).get("__file__") in doubts.own_files


def is_own_class(kind: type) -> bool:
    """Not one that a library gives by that name."""
    module = sys.modules.get(kind.__module__)
    made_on_demand = (
        kind.__flags__ & HEAP_TYPE
        and kind.__module__ in ("abc", "builtins", "types")
        and not hasattr(module, kind.__name__)
    )
    return is_own(module) or bool(made_on_demand)


def is_inert(value: Any) -> bool:
    """A part of a library that the bot can hold but not change."""
    kind, numpy = type(value), sys.modules.get("numpy")
    if isinstance(value, type):
        return not is_own_class(value)
    if isinstance(value, types.ModuleType):
        return not is_own(value) and (isinstance(value, libraries.Guard) or value.__name__ in sys.modules)
    if kind is types.FunctionType:
        return module_of(value) is not None and not is_own(module_of(value)) and not value.__closure__
    if kind is types.BuiltinFunctionType:
        return value.__self__ is None or isinstance(value.__self__, types.ModuleType)
    if numpy and isinstance(value, (numpy.number, numpy.bool_, numpy.str_, numpy.dtype)):
        return True
    return not is_own_class(kind) and (
        isinstance(value, INERT) or kind.__name__ in INERT_NAMES or kind.__module__.partition(".")[0] in INERT_LIBRARIES
    )


@remembered
def base_of(kind: type) -> type | None:
    """The class that decides how its objects are laid out, if all that is built on it is plain Python."""
    base = next(base for base in kind.__mro__ if base in SHAPES or base in IMMUTABLE or is_ndarray(base))
    added = set(kind.__mro__) - set(base.__mro__)
    plain = all(
        is_own_class(part) or part.__module__ in PLAIN_LIBRARIES or part is functools.cached_property for part in added
    )
    native = any(part.__module__ == "collections" and part.__name__.startswith("_") for part in added)
    return base if plain and not native and not hasattr(kind, "__del__") else None


def is_ndarray(kind: type | None) -> bool:
    return kind is getattr(sys.modules.get("numpy"), "ndarray", ...)


@remembered
def shape_of(kind: type) -> Shape:
    base = base_of(kind)
    return NDARRAY if is_ndarray(base) else SHAPES.get(base or object, SHAPES[object])


@remembered
def slots_of(kind: type) -> dict[str, Any]:
    slotted = [part for part in kind.__mro__ if "__slots__" in vars(part)]
    return {
        name: slot for part in slotted for name, slot in vars(part).items() if type(slot) is types.MemberDescriptorType
    }


def namespace_of(value: Any) -> dict[str, Any] | None:
    """The dictionary that holds its attributes."""
    if isinstance(value, type):
        found: dict[str, Any] = gc.get_referents(vars(value))[0]
        return found
    return object.__getattribute__(value, "__dict__") if type(value).__dictoffset__ else None


def ignored_in(value: Any) -> set[str]:
    return (
        sets.OWN_ATTRIBUTES
        if isinstance(value, sets.Watched)
        else {"lock"}
        if type(value) is functools.cached_property
        else IGNORED
    )


def read_attributes(value: Any) -> dict[str, Any]:
    ignored = ignored_in(value)
    attributes = {name: part for name, part in (namespace_of(value) or {}).items() if name not in ignored}
    for name, slot in slots_of(type(value)).items():
        try:
            attributes[name] = slot.__get__(value)
        except AttributeError:  # not set
            pass
    return attributes


def write_attributes(value: Any, attributes: dict[str, Any]) -> None:
    old, slots, namespace = read_attributes(value), slots_of(type(value)), namespace_of(value)
    if isinstance(value, type):
        for name in old.keys() - attributes.keys():
            type.__delattr__(value, name)
        for name, part in attributes.items():
            if name not in old or old[name] is not part:
                type.__setattr__(value, name, part)
        return
    if old and list(old) != list(attributes):
        for name in old:
            slots[name].__delete__(value) if name in slots else (namespace or {}).pop(name)
    for name, part in attributes.items():
        if name in slots:
            slots[name].__set__(value, part)
        elif namespace is not None:
            namespace[name] = part
