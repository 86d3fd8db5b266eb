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

from . import attributes, doubts, libraries, rewrite, sets, writes

LIBRARIES = tuple(
    os.path.join(os.path.realpath(folder), "")
    for folder in (os.path.dirname(os.__file__), *site.getsitepackages(), site.getusersitepackages())
)

modules: list[ModuleType] = []
assignments: dict[str, dict[str, str]] = {}  # by a variable's name and its module: the first line that sets it

OWN_BUILTINS = {
    **attributes.BUILTINS,
    **rewrite.HOOKS,
    "__import__": libraries.guarded_import,
    "set": sets.Set,
    "frozenset": sets.FrozenSet,
    "sorted": sets.watched_sorted,
    "hash": sets.watched_hash,
    "id": sets.watched_id,
}


class OwnLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        doubts.own_files[self.path] = source.decode(errors="replace")
        tree = ast.parse(source, self.path)
        nodes = list(ast.walk(tree))
        for node in nodes:
            if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
                name = node.id if isinstance(node, ast.Name) else node.attr
                assignments.setdefault(name, {}).setdefault(fullname, doubts.place(self.path, node.lineno))
        writes.add_notes(nodes)
        code: CodeType = compile(
            ast.fix_missing_locations(rewrite.Rewriter(self.path, nodes).visit(tree)), self.path, "exec", dont_inherit=True
        )
        return code

    def exec_module(self, module: ModuleType) -> None:
        if doubts.is_playing:
            doubts.note(f"it imports {module.__name__} during a move; import it at the top of the file", None)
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
    libraries.watch_surroundings()
    if package:
        importlib.import_module(package[:-1])
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path, loader=OwnLoader(name, path))
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    doubts.is_playing = True
    return sys.modules[name]
