"""Every mode and screen. Each is a pack, downloaded and imported when it is first opened."""

from importlib import import_module
from typing import Any, NamedTuple

from game.messages import N_, _
from game.rules.modes import Table, table_for
from game.ui.core.host import HOME_PACK


class Entry(NamedTuple):
    title: str
    # Within game.ui. Its `open_scene` is given the services and the link.
    path: str
    # One of the theme's gem colours, if it has a jewel, `home/<name>`, on home.
    colour: str = ""
    # Packs of art and sound that it needs besides its own.
    packs: tuple[str, ...] = ()
    # Sheets that it opens without, but which are fetched ahead, as its packs are.
    later: tuple[str, ...] = ()
    # What a mode is, in the few words that home has room for. It may use {levels}.
    summary: str = ""

    @property
    def module(self) -> str:
        return f"game.ui.{self.path}"

    def open(self, *arguments: Any) -> Any:
        return import_module(self.module).open_scene(*arguments)


# Only a level with one of a sheet's things loads it, but then cannot be played without it.
TERRAIN = {
    "terrain": {"cake", "conveyor", "dispenser", "portal"},
    "portals": {"portal"},
    "cakes": {"cake"},
}
_CANDY = ("candy", "goals", "hud")
_SHOP = ("prizes", "trail", "showcase")
_PRIZES = (*_SHOP, "goals")
# Other extras only decorate, but these show what a special did.
_STRIKES = "candy-extras"
_LATE_CANDY = (_STRIKES, "mascot")
HOME_LATER = ("mascot",)

# Translators: A mode's name, in up to 12 letters, or its summary on home, in up to 20. In Drop,
# gems are dropped into columns. The Daily is one puzzle a day.
MODES = {
    "trail": Entry(
        N_("Candy Trail"),
        "modes.trail.mode",
        "coral",
        _CANDY,
        (*_LATE_CANDY, "prizes"),
        summary=N_("{levels} candy levels"),
    ),
    "cascade": Entry(
        N_("Cascade"), "modes.cascade.mode", "coral", ("skies",), summary=N_("Endless match-3")
    ),
    "drop": Entry(N_("Drop"), "modes.drop.mode", "blue", summary=N_("Stack and merge")),
    "gem11": Entry(N_("Gem 11"), "modes.gem11.mode", "purple", summary=N_("Place and merge")),
    "time": Entry(
        N_("Time Attack"),
        "modes.time_attack.mode",
        "teal",
        _CANDY,
        _LATE_CANDY,
        N_("Beat the clock"),
    ),
    "daily": Entry(N_("Daily"), "modes.daily.mode", "yellow", summary=N_("Today's puzzle")),
    "candy": Entry(
        N_("Candy practice"),
        "modes.free_play.mode",
        packs=("goals", "trail", *TERRAIN, "hud"),
        later=("mascot",),
    ),
}
# Translators: A screen's name. Ranks holds the high scores, and the Workshop makes levels.
SCREENS = {
    "rewards": Entry(
        N_("Rewards"), "screens.rewards.calendar.screen", "coral", (*_PRIZES, "meadow")
    ),
    "ranks": Entry(N_("Ranks"), "screens.ranks.scene", "orange", (HOME_PACK,)),
    "workshop": Entry(
        N_("Workshop"),
        "screens.workshop.opening",
        "teal",
        ("candy", "goals", *TERRAIN),
    ),
    "map": Entry(
        N_("Candy Trail"), "screens.map.scene", packs=("prizes", "trail", "goals", "mascot")
    ),
    "missions": Entry(N_("Missions"), "screens.rewards.missions", packs=_PRIZES),
    "town": Entry(N_("Candy Town"), "screens.rewards.town.screen", packs=_SHOP),
    "album": Entry(N_("Album"), "screens.rewards.album.screen", packs=_PRIZES),
    "events": Entry(N_("Events"), "screens.rewards.events.screen", packs=(*_PRIZES, "meadow")),
    "ending": Entry(N_("Candy Palace"), "screens.ending.scene", packs=("trail", "mascot")),
}
# It opens only from a replay code, so it has no `?screen=` link.
REPLAY = "replay"
# A level from the Workshop in play, which has none either.
CUSTOM = "custom"
# By the name of its pack.
EVERY_SCREEN = {
    **MODES,
    **SCREENS,
    REPLAY: Entry(N_("Replay"), "screens.replay.opening"),
    CUSTOM: Entry(N_("Workshop"), "screens.workshop.playing", packs=("workshop",)),
}


def title_of(table: Table) -> str:
    title = _(MODES[table.mode].title)
    # Translators: The mode on its square board.
    return title if table == table_for(table.mode) else _("{mode} (square)", mode=title)
