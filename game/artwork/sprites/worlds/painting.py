"""A studio for pictures so large that supersampling them would slow the build."""

from game.artwork.sprites.trail.studio import Studio


class Painting(Studio):
    supersample = 1
