"""White sprites that are laid over a gem and share its outline."""

from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.gems import cell

SHINE_FRAMES = 8


def select() -> Image.Image:
    canvas, girdle = cell(224)
    canvas.paint(WHITE, 0.7 * fade(girdle, 0.38, -0.08) ** 2 * fade(girdle, -0.14, 0.02))
    canvas.fill(WHITE, shapes.outline(girdle - 0.02, 0.052))
    return canvas.image()


def flash() -> Image.Image:
    canvas, girdle = cell(112)
    canvas.paint(WHITE, 0.4 * fade(girdle, 0.32, -0.1))
    canvas.paint(WHITE, fade(girdle, 0.06, -0.06))
    return canvas.image()


def shine(frame: int) -> Image.Image:
    canvas, girdle = cell(112)
    centre = 2.3 * frame / (SHINE_FRAMES - 1) - 1.1
    ahead = shapes.turned(canvas.points, 40).real - centre
    glint = 0.62 * bell(ahead, 0.17) + 0.16 * bell(ahead, 0.42) + 0.4 * bell(ahead + 0.33, 0.05)
    canvas.paint(WHITE, glint * canvas.cover(girdle))
    return canvas.image()
