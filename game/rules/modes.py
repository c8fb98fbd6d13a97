"""The registry of modes, and of the boards that they are played on."""

from importlib import import_module
from typing import Any, NamedTuple

from game.rules.errors import MalformedError, quoted
from game.rules.mode import Mode, Setup

# Modules are named, not imported, so that the page loads a mode only when it is opened.
MODE_MODULES = {
    "cascade": "game.rules.cascade",
    "drop": "game.rules.drop.mode",
    "gem11": "game.rules.gem11.mode",
}
MODE_NAMES = tuple(MODE_MODULES)


class Table(NamedTuple):
    """A place to play. Each has its own best and its own game in progress, under its `key`."""

    key: str
    mode: str
    shape: str | None = None

    @property
    def setup(self) -> Setup:
        return {"shape": self.shape} if self.shape else {}


# A mode's usual table comes first.
TABLES = (
    Table("cascade", "cascade"),
    Table("drop", "drop"),
    Table("gem11", "gem11", "hexagon"),
    Table("gem11-square", "gem11", "square"),
)


def mode_named(name: str) -> Mode[Any, Any]:
    mode: Mode[Any, Any] = import_module(MODE_MODULES[table_for(name).mode]).MODE
    return mode


def table_for(mode: str, shape: str | None = None) -> Table:
    if mode not in MODE_MODULES:
        raise MalformedError(f"there is no mode {quoted(mode)}")
    for table in TABLES:
        if table.mode == mode and shape in (None, table.shape):
            return table
    raise MalformedError(f"{mode} has no shape {quoted(shape)}")
