"""Adds calls to the bot's code where it makes a set, asks `is`, or sets an attribute. They change no result."""
from __future__ import annotations

import ast
import builtins
import sys
from typing import Any

from . import attributes, doubts, identity, libraries, sets, writes

UNWATCHED = ("eval", "exec", "compile", "__builtins__")


def unwatched(value: Any) -> Any:
    """What a name in UNWATCHED stands for, which may be a variable of the bot's."""
    if value is sys._getframe(1).f_builtins:
        doubts.note_use("it may keep state in `__builtins__`")
    if value is eval or value is exec or value is compile:
        doubts.note_use("it compiles code, which ouro cannot watch")
    return value


def leaves_values(function: Any) -> Any:
    """It is called as `ndarray(...)`, or with `where` and no `out`."""
    if type(function).__name__ == "ufunc" or function is getattr(sys.modules.get("numpy"), "ndarray", None):
        doubts.note_use(f"{libraries.LEFTOVERS}: numpy.{function.__name__}")
    return function


HOOKS = {
    "__view__": sets.view,
    "__hashed__": sets.hashed,
    "__display__": sets.display,
    "__unordered__": sets.of_any_order,
    "__same__": identity.same,
    "__touch__": attributes.touch,
    "__unwatched__": unwatched,
    "__leaves_values__": leaves_values,
    "__writes__": writes.note,
}


def call(name: str, *arguments: ast.expr) -> ast.expr:
    function = ast.copy_location(ast.Name(name, ast.Load()), arguments[0])
    return ast.copy_location(ast.Call(function, list(arguments), []), arguments[0])


def is_singleton(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and (node.value is None or isinstance(node.value, bool))


class Rewriter(ast.NodeTransformer):
    def __init__(self, path: str, nodes: list[ast.AST]) -> None:
        self.path = path
        self.looped = {node.iter for node in nodes if isinstance(node, (ast.For, ast.comprehension))}
        # A dictionary's keys() or items() can make a set, with an operator; not if they only feed a loop or a call.
        self.fed = self.looped | {
            part
            for node in nodes
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in vars(builtins)
            for part in node.args
        }
        self.searched = {
            node.comparators[-1]
            for node in nodes
            if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn))
        }

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, getattr(ast, "pattern", ())):  # of a `case`, where no call may stand
            return node
        self.generic_visit(node)
        if isinstance(node, (ast.Set, ast.SetComp)) and node not in self.searched:
            return self.set_display(node)
        if isinstance(node, ast.Compare):
            return self.comparison(node)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") != "self":
            if not isinstance(node.ctx, ast.Load) or attributes.is_watched(node.attr):
                node.value = call("__touch__", node.value, ast.Constant(node.attr))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in UNWATCHED:
            return call("__unwatched__", node)
        return self.call_of(node) if isinstance(node, ast.Call) else node

    def call_of(self, node: ast.Call) -> ast.expr:
        name, named = getattr(node.func, "attr", getattr(node.func, "id", "")), {part.arg for part in node.keywords}
        if name in ("__setattr__", "__delattr__") and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = call("__touch__", node.args[0], ast.Constant(name))
        if name == "__hash__" and isinstance(node.func, ast.Attribute):
            node.func.value = call("__hashed__", node.func.value)
        if name == "ndarray" or "where" in named and "out" not in named:
            node.func = call("__leaves_values__", node.func)
        return call("__view__", node) if name in ("keys", "items") and node not in self.fed else node

    def set_display(self, node: ast.Set | ast.SetComp) -> ast.expr:
        """{*other} takes over the other's layout. A loop over many constants gets a frozenset, laid out otherwise."""
        parts = getattr(node, "elts", ())
        is_unordered = any(isinstance(part, ast.Starred) for part in parts) or node in self.looped and len(parts) > 4
        return call("__unordered__" if is_unordered else "__display__", node)

    def comparison(self, node: ast.Compare) -> ast.expr:
        sides = [node.left, *node.comparators]
        if not any(
            isinstance(operator, (ast.Is, ast.IsNot)) and not is_singleton(left) and not is_singleton(right)
            for left, operator, right in zip(sides, node.ops, sides[1:])
        ):
            return node
        identity.is_asked = True
        if len(sides) > 2:
            doubts.note("it has `is` in a chain of comparisons; use `and`", doubts.place(self.path, node.lineno))
            return node
        same = call("__same__", *sides)
        return same if isinstance(node.ops[0], ast.Is) else ast.copy_location(ast.UnaryOp(ast.Not(), same), node)
