"""The screen of each registered mode."""

from typing import NamedTuple

from game.rules.modes import Table, table_for
from game.ui.screens import REPLAY, REPLAY_SCREEN, SCREENS, Screen


class ModeScreen(NamedTuple):
    title: str
    # What makes its PlayScene, by name, so that it is downloaded only when it is opened.
    scene: str
    # One of the theme's gem colours, for its glow and its burst on the home screen.
    colour: str
    # Packs of art and sound that it needs besides its own.
    packs: tuple[str, ...] = ()
    # Sheets that it opens without, but which are fetched ahead, as its packs are.
    later: tuple[str, ...] = ()


_CANDY_PACKS = ("candy", "scenery")
# Other extras only decorate, but these show what a special did.
_CANDY_EFFECTS = "candy-extras"

MODE_SCREENS = {
    "trail": ModeScreen(
        "Candy Trail",
        "game.ui.trail.scene.LevelScene",
        "coral",
        _CANDY_PACKS,
        (_CANDY_EFFECTS, "prizes"),
    ),
    "cascade": ModeScreen("Cascade", "game.ui.cascade.scene.CascadeScene", "coral"),
    "drop": ModeScreen("Drop", "game.ui.drop.scene.DropScene", "blue"),
    "gem11": ModeScreen("Gem 11", "game.ui.gem11.scene.Gem11Scene", "purple"),
    "time": ModeScreen(
        "Time Attack",
        "game.ui.time_attack.scene.TimeScene",
        "teal",
        _CANDY_PACKS,
        (_CANDY_EFFECTS,),
    ),
    "daily": ModeScreen("Daily", "game.ui.daily.entrance.open_daily", "yellow"),
    "candy": ModeScreen(
        "Candy practice", "game.ui.candy.free_play.FreeScene", "coral", ("scenery", "trail")
    ),
}

# By the name of its pack.
EVERY_SCREEN: dict[str, ModeScreen | Screen] = {**MODE_SCREENS, **SCREENS, REPLAY: REPLAY_SCREEN}


def title_of(table: Table) -> str:
    title = MODE_SCREENS[table.mode].title
    return title if table == table_for(table.mode) else f"{title} ({table.shape})"
