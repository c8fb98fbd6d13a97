"""The art around Candy Trail."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.trail import boosters, nodes, rewards


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "trail": _rewards() | _boosters(),
    }


def _rewards() -> Painters:
    return {
        "star/full": rewards.full_star,
        "star/empty": rewards.empty_star,
        "tick": rewards.tick,
        "broken-heart": rewards.broken_heart,
        "rays": rewards.rays,
        "node/padlock": nodes.padlock,
    }


def _boosters() -> Painters:
    tools = (boosters.smash, boosters.swap, boosters.mix, boosters.rescue)
    return {f"booster/{paint.__name__}": paint for paint in tools}
