"""Imports the user's own modules: those whose source lies outside Python's installed libraries."""
from __future__ import annotations

import ast
import builtins
import importlib.util
import os
import site
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from . import doubts, libraries, sets, writes

LIBRARIES = tuple(
    os.path.join(os.path.realpath(folder), "")
    for folder in (os.path.dirname(os.__file__), *site.getsitepackages(), site.getusersitepackages())
)

modules: list[ModuleType] = []
sources: list[bytes] = []
assignments: dict[str, dict[str, str]] = {}  # by a variable's name and its module: the first line that sets it
finished = False  # with the import of the bot


def checked_source(source: Any) -> Any:
    if isinstance(source, str) and any(sign in source for sign in ("{", ".keys", ".items")):
        doubts.note_use("it compiles code that may make a set, whose order ouro cannot watch")
    return source


OWN_BUILTINS = {
    "__import__": libraries.guarded_import,
    "__watch__": sets.watch,
    "__unpacked__": sets.unpacked,
    "__source__": checked_source,
    "__writes__": writes.note,
    "set": sets.Set,
    "frozenset": sets.FrozenSet,
    "sorted": sets.watched_sorted,
    "hash": sets.watched_hash,
    "id": sets.watched_id,
}


def call(name: str, argument: ast.expr) -> ast.expr:
    return ast.copy_location(
        ast.Call(ast.copy_location(ast.Name(name, ast.Load()), argument), [argument], []), argument
    )


class SetWatcher(ast.NodeTransformer):
    """Passes every expression that can make a built-in set through sets.watch."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        # A dictionary's keys() or items() can, with an operator; not if they only feed a loop or a call.
        fed = {node.iter for node in nodes if isinstance(node, (ast.For, ast.comprehension))}
        fed.update(
            part
            for node in nodes
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in vars(builtins)
            for part in node.args
        )
        self.has_views = any(
            isinstance(node, ast.Call)
            and isinstance(node.func, ast.Attribute)
            and node.func.attr in ("keys", "items")
            and node not in fed
            for node in nodes
        )
        self.searched = {
            node.comparators[-1]
            for node in nodes
            if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn))
        }

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, (ast.Set, ast.SetComp)) and node not in self.searched:
            unpacks = any(isinstance(part, ast.Starred) for part in getattr(node, "elts", ()))
            return call("__unpacked__" if unpacks else "__watch__", node)
        if self.has_views and isinstance(getattr(node, "op", None), (ast.Sub, ast.BitAnd, ast.BitOr, ast.BitXor)):
            if isinstance(node, ast.BinOp):
                return call("__watch__", node)
            if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
                again = ast.Assign([node.target], call("__watch__", ast.Name(node.target.id, ast.Load())))
                return ast.copy_location(ast.If(ast.Constant(True), [node, again], []), node)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("eval", "exec", "compile") and node.args:
            if not isinstance(node.args[0], ast.Starred):
                node.args[0] = call("__source__", node.args[0])
        return node


class OwnLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        sources.append(self.get_data(self.path))
        tree = ast.parse(sources[-1], self.path)
        nodes = list(ast.walk(tree))
        for node in nodes:
            if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
                name = node.id if isinstance(node, ast.Name) else node.attr
                assignments.setdefault(name, {}).setdefault(fullname, doubts.place(self.path, node.lineno))
        writes.add_notes(nodes)
        code: CodeType = compile(
            ast.fix_missing_locations(SetWatcher(nodes).visit(tree)), self.path, "exec", dont_inherit=True
        )
        return code

    def exec_module(self, module: ModuleType) -> None:
        if finished:
            doubts.note(f"it imports {module.__name__} during a move; import it at the top of the file", None)
        doubts.own_files.add(self.path)
        modules.append(module)
        vars(module)["__builtins__"] = {**vars(builtins), **OWN_BUILTINS}
        exec(self.get_code(module.__name__), vars(module))


class OwnFinder:
    def find_spec(self, name: str, path: Any = None, target: ModuleType | None = None) -> ModuleSpec | None:
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if not isinstance(finder, OwnFinder))
        spec = next(filter(None, others), None)
        if (
            spec
            and isinstance(spec.loader, SourceFileLoader)
            and not os.path.realpath(spec.loader.path).startswith(LIBRARIES)
        ):
            spec.loader = OwnLoader(name, spec.loader.path)
        return spec


def load(file: str) -> ModuleType:
    """Under its own name, and not as __main__. Its folder or package comes first on the path, and then the working folder."""
    global finished
    path = os.path.abspath(file)
    folder, name = os.path.split(os.path.splitext(path)[0])
    sys.path[:0] = [folder, os.getcwd()]
    package = ""
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, parent = os.path.split(folder)
        package = f"{parent}.{package}"
    if package:
        sys.path.insert(0, folder)
    name = package + name.replace(".", "_")
    while name in sys.modules:
        name += "_"
    sys.argv[:] = [file]
    sys.meta_path.insert(0, OwnFinder())
    libraries.watch_surroundings(lambda: finished)
    if package:
        importlib.import_module(package[:-1])
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path, loader=OwnLoader(name, path))
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    finished = True
    return sys.modules[name]
