"""The screens that are not a mode's. Each is a pack, downloaded and imported when it is opened."""

from typing import NamedTuple

from game.ui.host import HOME_PACK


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
    "ranks": Screen("Ranks", "game.ui.ranks.scene.RanksScene", "orange", (HOME_PACK,)),
    "map": Screen("Candy Trail", "game.ui.map.scene.MapScene", packs=("prizes", "trail", "candy")),
    "rewards": Screen("Rewards", "game.ui.rewards.scene.RewardsScene", packs=_PRIZE_PACKS),
    "missions": Screen("Missions", "game.ui.missions.scene.MissionsScene", packs=_PRIZE_PACKS),
    "town": Screen("Candy Town", "game.ui.town.scene.TownScene", packs=_PRIZE_PACKS),
    "album": Screen("Album", "game.ui.album.scene.AlbumScene", packs=_PRIZE_PACKS),
    "events": Screen("Events", "game.ui.contests.scene.EventsScene", packs=_PRIZE_PACKS),
}

# It opens only from a replay code, so it has no `?screen=` link.
REPLAY = "replay"
REPLAY_SCREEN = Screen("Replay", "game.ui.replay.entrance.open_replay")
