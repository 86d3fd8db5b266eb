"""Runs a Python function or class as a bot that shows its state and its dice. docs/drivers.md is the manual.

ouro runs this file alone, with the text of the package's other files in OURO_DRIVER_FILES.
"""
from __future__ import annotations

import sys

if sys.version_info < (3, 9):
    sys.exit("--python needs Python 3.9 or later")
sys.path[:] = filter(None, sys.path)  # so that no file in the working folder passes for a library that we import

import importlib
import json
import os
from importlib.machinery import ModuleSpec
from types import ModuleType

PACKAGE = "ouro_driver"
FILES: dict[str, str] = json.loads(os.environ.pop("OURO_DRIVER_FILES"))


class Embedded:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        is_ours = name.partition(".")[0] == PACKAGE
        return ModuleSpec(name, self, is_package=name == PACKAGE) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = module.__name__.partition(".")[2] + ".py"
        exec(compile(FILES.get(file, ""), f"<ouro {file}>", "exec"), vars(module))


sys.meta_path.insert(0, Embedded())
importlib.import_module(f"{PACKAGE}.main").main()
