"""The registry of modes, and of the boards that they are played on."""

from importlib import import_module
from types import MappingProxyType
from typing import Any, NamedTuple

from game.messages import _
from game.rules.errors import MalformedError, quoted
from game.rules.mode import Mode, Setup

TRAIL = "trail"
TIME_ATTACK = "time"
DAILY = "daily"
# The candy rules on a pasted board. It is only ever practice, so it has no place in TABLES.
FREE_PLAY = "candy"

# Modules are named, not imported, so that the page loads a mode only when it is opened.
MODE_MODULES = {
    TRAIL: "game.levels.campaign",
    "cascade": "game.rules.cascade",
    "drop": "game.rules.drop.mode",
    "gem11": "game.rules.gem11.mode",
    TIME_ATTACK: "game.rules.time_attack",
    DAILY: "game.rules.daily",
    FREE_PLAY: "game.rules.candy.mode",
}


class Table(NamedTuple):
    """A place to play. Each has its own best and its own game in progress, under its `key`."""

    key: str
    mode: str
    # What its games are set up with, unless the player chooses otherwise.
    setup: Setup = MappingProxyType({})
    is_ranked: bool = True

    @property
    def shape(self) -> str | None:
        return str(self.setup["shape"]) if "shape" in self.setup else None


# A mode's usual table comes first.
TABLES = (
    Table(TRAIL, TRAIL, {"level": 1}, is_ranked=False),
    Table("cascade", "cascade"),
    Table("drop", "drop"),
    Table("gem11", "gem11", {"shape": "hexagon"}),
    Table("gem11-square", "gem11", {"shape": "square"}),
    Table(TIME_ATTACK, TIME_ATTACK),
    Table(DAILY, DAILY, is_ranked=False),
)
FREE_PLAY_TABLE = Table(FREE_PLAY, FREE_PLAY, is_ranked=False)
DAILY_ROTATION = ("cascade", "drop", "gem11", FREE_PLAY)
MODE_NAMES = tuple(dict.fromkeys(table.mode for table in TABLES))


def daily_mode(seed: int) -> str:
    """The mode whose board a Daily is played on."""
    return DAILY_ROTATION[seed % len(DAILY_ROTATION)]


def mode_named(name: str) -> Mode[Any, Any]:
    mode: Mode[Any, Any] = import_module(MODE_MODULES[table_for(name).mode]).MODE
    return mode


def table_for(mode: str, shape: str | None = None) -> Table:
    if mode not in MODE_MODULES:
        raise MalformedError(_("there is no mode {mode}", mode=quoted(mode)))
    for table in (*TABLES, FREE_PLAY_TABLE):
        if table.mode == mode and shape in (None, table.shape):
            return table
    raise MalformedError(_("{mode} has no shape {shape}", mode=mode, shape=quoted(shape)))
