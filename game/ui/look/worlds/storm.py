"""The weather of a Hard level: a sky to lay over a world's own, and embers on the wind."""

from game.ui.look.worlds.world import Mote, Motion, Spot, World

_SIZES = 0.05, 0.035, 0.065


def _embers(*places: tuple[float, float]) -> list[Spot]:
    return [Spot(x, y, _SIZES[i % len(_SIZES)]) for i, (x, y) in enumerate(places)]


STORM = World(
    "storm",
    motes=(
        Mote(
            Motion("ember", 5, travel=(0.14, -0.26), sway=(0.02, 0)),
            _embers(
                (0.02, 0.88),
                (0.2, 0.9),
                (0.7, 0.88),
                (0.86, 0.9),
                (0.3, 0.08),
                (0.55, 0.05),
                (0.8, 0.1),
            ),
            _embers(
                (0.01, 0.9),
                (0.08, 0.5),
                (0.14, 0.95),
                (0.02, 0.2),
                (0.8, 0.3),
                (0.88, 0),
                (0.93, 0.6),
            ),
        ),
    ),
)
