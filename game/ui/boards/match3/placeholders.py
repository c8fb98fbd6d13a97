"""A sprite is slow the first time it is drawn at a size, so a board draws some unseen."""

from collections.abc import Iterator

from game.ui.boards.motion import SQUASHES
from game.ui.core.canvas import Canvas
from game.ui.look.effects import Effect


def placeholders_for(piece: str, shards: str, size: float) -> Iterator[Effect]:
    """A piece as it lands and pops, on a board whose cells are this size."""
    yield from (placeholder(piece, size * (1 + s * 0.6), size * (1 - s)) for s in SQUASHES)
    yield from (placeholder(piece, size * s, size * s, is_stamp=False) for s in (1, 0.4, 0.2))
    for shard in (f"{shards}/{shape}" for shape in range(3)):
        yield from (placeholder(shard, size * s, size * s, is_stamp=False) for s in (0.5, 0.1))


def placeholder(sprite: str, width: float, height: float, is_stamp: bool = True) -> Effect:
    def draw(canvas: Canvas, t: float) -> None:
        if canvas.has(sprite):
            (canvas.stamp if is_stamp else canvas.sprite)(sprite, 0, 0, width, height, 0)

    return draw
