"""The screens that are not a mode's. Each is a pack, downloaded and imported when it is opened."""

from typing import NamedTuple


class Screen(NamedTuple):
    title: str
    # A Scene that is built from the services alone, by name.
    scene: str
    # Its jewel on the home screen: a sprite of the core pack, and one of the theme's gem colours.
    sprite: str
    colour: str
    # Packs of art and sound that it needs besides its own.
    packs: tuple[str, ...] = ()


SCREENS = {
    "ranks": Screen("Ranks", "game.ui.ranks.scene.RanksScene", "home/settings", "orange"),
}
