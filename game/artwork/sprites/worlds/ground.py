"""Level ground in perspective, whose detail shrinks towards the horizon."""

from typing import NamedTuple

from game.artwork.sprites.fields import Field, blur, fade
from game.artwork.sprites.worlds.noise import fractal, sampled
from game.artwork.sprites.worlds.picture import Picture


class Ground(NamedTuple):
    """Where each pixel lies. The picture's bottom is 1 away, and its height there is 1 across."""

    across: Field
    away: Field

    @staticmethod
    def of(picture: Picture, horizon: float = -30) -> "Ground":
        height, width = picture.shape
        away = (height - horizon) / (picture.y - horizon)
        return Ground((picture.x - width / 2) / height * away, away)

    def mottle(self, size: float, seed: int) -> Field:
        """Blotches, mostly from -2 to 2, which even out where they would be too small to see."""
        scale = 24 / size
        texture = sampled(
            fractal((256, 256), 24, seed), self.across * scale + 999, self.away * scale
        )
        return blur(texture, 2, extend=True) * fade(self.away, 9 * size**0.5 + 2, 1)
