"""Python runs this as it starts. It leaves out the parts of the library that a page cannot use.

Pyodide and asyncio would import them all: sockets, processes, and installing packages. They and
what they import are a third of the library's bytes, and of the time that Python takes to start.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# A snapshot must hold the references to JavaScript that Pyodide expects, and this takes one.
_PACKAGE_LOADER = """
from collections import UserString
from pyodide_js import loadedPackages

SITE_PACKAGES = DSO_DIR = UserString("")
def init_loaded_packages(): ...
"""
_UNIX_EVENTS = """
from asyncio.events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy

__all__ = ("DefaultEventLoopPolicy",)
"""
# What is left of each: the names that are read as its importer loads.
LEFT_OUT = {
    "asyncio.base_events": "__all__ = ()",
    "asyncio.streams": "__all__ = ()",
    "asyncio.subprocess": "__all__ = ()",
    "asyncio.unix_events": _UNIX_EVENTS,
    "importlib.resources": "abc = None",
    "pyodide._package_loader": _PACKAGE_LOADER,
    "socket": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess": "PIPE = -1",
}


class Remnants:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name in LEFT_OUT else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(LEFT_OUT[module.__name__], vars(module))


sys.meta_path.insert(0, Remnants())
