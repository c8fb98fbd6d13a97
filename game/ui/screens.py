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


SCREENS = {
    "ranks": Screen("Ranks", "game.ui.ranks.scene.RanksScene", "orange", (HOME_PACK,)),
    "map": Screen("Candy Trail", "game.ui.map.scene.MapScene", packs=("trail", "candy")),
}
