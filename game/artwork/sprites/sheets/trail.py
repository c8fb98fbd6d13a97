"""The art around Candy Trail."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.trail import boosters, nodes, rewards, road, sweets
from game.artwork.sprites.trail.marker import marker
from game.artwork.sprites.trail.props import bay, forge, garden, orchard, peaks, starlight
from game.artwork.sprites.trail.props.stage import staged

_CHAPTERS = (starlight.PROPS, bay.PROPS, orchard.PROPS, forge.PROPS, peaks.PROPS, garden.PROPS)


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "trail": _rewards() | _boosters(),
        "map": _nodes() | _road() | _props(),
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


def _nodes() -> Painters:
    return {
        "node/open": partial(nodes.node, sweets.PINK, sweets.SUGAR),
        "node/done": partial(nodes.node, sweets.HONEY, sweets.LEMON),
        "node/hard": nodes.hard_node,
        "node/locked": partial(nodes.node, sweets.DUST, sweets.ASH),
        "marker": marker,
    }


def _road() -> Painters:
    return {
        "road/dot": road.pearl,
        "banner": road.banner,
        "patch": road.patch,
    }


def _props() -> Painters:
    return {
        f"prop/{chapter}/{number}": partial(staged, prop)
        for chapter, props in enumerate(_CHAPTERS, 1)
        for number, prop in enumerate(props)
    }
