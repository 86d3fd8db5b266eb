"""Spares the search for changed state after a move that cannot have changed any.

Each of the bot's functions that might write to an older object says so as it starts. A function is taken not to only if
it is made of the plain parts listed here. That is enough as long as the state is plain too: see `is_plain`.
"""
from __future__ import annotations

import ast
import builtins
import types
from typing import Any

from . import doubts

may_have_written = False

READING_BUILTINS = set(
    """abs all any bool dict divmod enumerate filter float frozenset int isinstance iter len list map max min next print range
    reversed round set sorted str sum tuple zip""".split()
)
READING_METHODS = {"copy", "count", "get", "index", "items", "keys", "values"}
NEW_CONTAINERS = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Set, ast.SetComp)
# Any other kind of statement or expression counts as a write.
PLAIN_NODES = (
    *NEW_CONTAINERS,
    ast.arg,
    ast.arguments,
    ast.boolop,
    ast.cmpop,
    ast.comprehension,
    ast.expr_context,
    ast.keyword,
    ast.operator,
    ast.unaryop,
    ast.AnnAssign,
    ast.Assert,
    ast.Assign,
    ast.BinOp,
    ast.BoolOp,
    ast.Break,
    ast.Call,
    ast.Compare,
    ast.Constant,
    ast.Continue,
    ast.Expr,
    ast.For,
    ast.FormattedValue,
    ast.JoinedStr,
    ast.FunctionDef,
    ast.GeneratorExp,
    ast.If,
    ast.IfExp,
    ast.Lambda,
    ast.NamedExpr,
    ast.Pass,
    ast.Raise,
    ast.Return,
    ast.Slice,
    ast.Starred,
    ast.Tuple,
    ast.UnaryOp,
    ast.While,
)


def note() -> None:
    global may_have_written
    may_have_written = True


def is_number(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return is_number(node.body) and is_number(node.orelse)
    return isinstance(node, ast.Constant) and isinstance(node.value, (int, float))


def only_reads(function: ast.FunctionDef | ast.Lambda) -> bool:
    nodes = list(ast.walk(function))
    # Its own variables that are never given anything but a container written out on the spot.
    statements = function.body if isinstance(function, ast.FunctionDef) else []
    targets = {
        target
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.value, NEW_CONTAINERS)
        for target in node.targets
    }
    new = {
        target.id
        for node in statements
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    new -= {node.arg for node in nodes if isinstance(node, ast.arg)}
    new -= {
        node.id
        for node in nodes
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node not in targets
    }

    def is_new(node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id in new

    def is_plain_node(node: ast.AST) -> bool:
        if isinstance(node, ast.Name):
            return node.id in READING_BUILTINS or not hasattr(builtins, node.id) and not node.id.startswith("__")
        if isinstance(node, ast.Attribute):
            return isinstance(node.ctx, ast.Load) and (
                node.attr in READING_METHODS or is_new(node.value) and node.attr[0] != "_"
            )
        if isinstance(node, ast.Subscript):
            return isinstance(node.ctx, ast.Load) or is_new(node.value)
        if isinstance(node, ast.AugAssign):  # no container takes a number so
            return isinstance(node.op, (ast.Add, ast.Sub)) and is_number(node.value)
        return isinstance(node, PLAIN_NODES)

    return all(map(is_plain_node, nodes))


def add_notes(nodes: list[ast.AST]) -> None:
    functions = [node for node in nodes if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda))]
    for function in [node for node in functions if isinstance(node, ast.AsyncFunctionDef) or not only_reads(node)]:
        noting = ast.Call(ast.Name("__writes__", ast.Load()), [], [])
        if isinstance(function, ast.Lambda):
            function.body = ast.BoolOp(ast.Or(), [noting, function.body])
        else:
            function.body.insert(ast.get_docstring(function) is not None, ast.Expr(noting))


def is_plain(value: Any) -> bool:
    """Reading it or calling it changes nothing unnoted, as it could a defaultdict, or `push = stack.append`."""
    kind = type(value)
    if kind is types.FunctionType:
        return value.__code__.co_filename in doubts.own_files or value.__code__.co_filename == "<ouro caches.py>"
    if kind is types.BuiltinFunctionType:
        return bool(value.__module__ == "math")
    if kind.__name__ in ("Set", "FrozenSet", "Unordered", "Guard"):
        return kind.__module__.startswith("ouro_driver.")
    is_annotation = kind is types.GenericAlias or getattr(value, "__module__", "") in ("typing", "__future__")
    return is_annotation or kind in (
        bool,
        float,
        range,
        list,
        dict,
        tuple,
        types.CellType,
        types.CodeType,
        types.ModuleType,
    )
