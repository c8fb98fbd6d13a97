"""The screens that are not a mode's. Each is a pack, downloaded and imported when it is opened."""

from typing import NamedTuple

from game.rules.modes import Table, table_for
from game.ui.core.host import HOME_PACK


class Screen(NamedTuple):
    title: str
    # A Scene that is built from the services alone, by name.
    scene: str
    # One of the theme's gem colours, if it has a jewel of its own, `home/<name>`, on home.
    colour: str | None = None
    # Packs of art and sound that it needs besides its own.
    packs: tuple[str, ...] = ()


_PRIZE_PACKS = ("prizes", "trail", "candy", "scenery")

SCREENS = {
    "ranks": Screen("Ranks", "game.ui.screens.ranks.scene.RanksScene", "orange", (HOME_PACK,)),
    "map": Screen(
        "Candy Trail", "game.ui.screens.map.scene.MapScene", packs=("prizes", "trail", "candy")
    ),
    "rewards": Screen(
        "Rewards", "game.ui.screens.rewards.calendar.scene.RewardsScene", packs=_PRIZE_PACKS
    ),
    "missions": Screen(
        "Missions", "game.ui.screens.rewards.missions.scene.MissionsScene", packs=_PRIZE_PACKS
    ),
    "town": Screen(
        "Candy Town", "game.ui.screens.rewards.town.scene.TownScene", packs=_PRIZE_PACKS
    ),
    "album": Screen("Album", "game.ui.screens.rewards.album.scene.AlbumScene", packs=_PRIZE_PACKS),
    "events": Screen(
        "Events", "game.ui.screens.rewards.events.scene.EventsScene", packs=_PRIZE_PACKS
    ),
}

# It opens only from a replay code, so it has no `?screen=` link.
REPLAY = "replay"
REPLAY_SCREEN = Screen("Replay", "game.ui.screens.replay.opening.open_replay")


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
        "game.ui.modes.trail.mode.LevelScene",
        "coral",
        _CANDY_PACKS,
        (_CANDY_EFFECTS, "prizes"),
    ),
    "cascade": ModeScreen("Cascade", "game.ui.modes.cascade.mode.CascadeScene", "coral"),
    "drop": ModeScreen("Drop", "game.ui.modes.drop.mode.DropScene", "blue"),
    "gem11": ModeScreen("Gem 11", "game.ui.modes.gem11.mode.Gem11Scene", "purple"),
    "time": ModeScreen(
        "Time Attack",
        "game.ui.modes.time_attack.mode.TimeScene",
        "teal",
        _CANDY_PACKS,
        (_CANDY_EFFECTS,),
    ),
    "daily": ModeScreen("Daily", "game.ui.modes.daily.mode.open_daily", "yellow"),
    "candy": ModeScreen(
        "Candy practice", "game.ui.modes.free_play.mode.FreeScene", "coral", ("scenery", "trail")
    ),
}

# By the name of its pack.
EVERY_SCREEN: dict[str, ModeScreen | Screen] = {**MODE_SCREENS, **SCREENS, REPLAY: REPLAY_SCREEN}


def title_of(table: Table) -> str:
    title = MODE_SCREENS[table.mode].title
    return title if table == table_for(table.mode) else f"{title} ({table.shape})"
