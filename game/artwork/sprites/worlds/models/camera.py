"""Where a model falls in its picture."""

import math
from typing import NamedTuple

import numpy as np

from game.artwork.sprites.fields import Field
from game.artwork.sprites.worlds.models.mesh import floats


class Camera(NamedTuple):
    size: tuple[int, int]
    # The picture's width in the model's units.
    span: float
    # How far down the picture the model's origin is.
    foot: float = 0.9
    # Degrees above the ground, and how far off it stands, which sets the perspective.
    tilt: float = 14
    distance: float = 12

    @property
    def axes(self) -> Field:
        """Right, up and towards the viewer."""
        sin, cos = math.sin(math.radians(self.tilt)), math.cos(math.radians(self.tilt))
        return floats([(1, 0, 0), (0, cos, -sin), (0, sin, cos)])

    @property
    def scale(self) -> float:
        return self.size[0] / self.span

    def finer(self, times: float) -> "Camera":
        return self._replace(size=(round(self.size[0] * times), round(self.size[1] * times)))

    def project(self, points: Field) -> Field:
        """Rows of x and y in pixels, and nearness."""
        (width, height), (x, y, nearness) = self.size, self.axes @ points.T
        scale = self.scale * self.distance / (self.distance - nearness)
        return np.stack([width / 2 + x * scale, height * self.foot - y * scale, nearness])

    def unproject(self, x: Field, y: Field, nearness: Field) -> Field:
        """Rows of x, y and z."""
        (width, height), scale = self.size, (1 - nearness / self.distance) / self.scale
        seen = np.stack([(x - width / 2) * scale, (height * self.foot - y) * scale, nearness])
        return np.asarray(self.axes.T @ seen)
