"""The registry of modes."""

from importlib import import_module
from typing import Any

from game.rules.errors import MalformedError, quoted
from game.rules.mode import Mode

# Modules are named, not imported, so that the page loads a mode only when it is opened.
_MODULES = {
    "cascade": "game.rules.cascade",
}

MODE_NAMES = tuple(_MODULES)


def mode_named(name: str) -> Mode[Any, Any]:
    if name not in _MODULES:
        raise MalformedError(f"there is no mode {quoted(name)}")
    mode: Mode[Any, Any] = import_module(_MODULES[name]).MODE
    return mode
