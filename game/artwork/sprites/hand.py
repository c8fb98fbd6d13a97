"""The pointing glove that suggests a move."""

from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, ramp, rgb
from game.artwork.sprites.fields import Field, Points, fade
from game.ui.look import palette

FINGERTIP = 0.30 + 0.10j  # As a share of the sprite's width and height.
_LINE = 0.04
_OUTLINE = rgb(0x40208C)
_CLOTH = {0.25: rgb(0x9684D6), 0.62: rgb(0xDDD6F7), 0.86: WHITE}
_CUFF = {0.25: rgb(0xA81E6E), 0.72: rgb(palette.PINK), 1.0: rgb(0xFFC2E0)}


def hand() -> Image.Image:
    canvas = Canvas(192)
    # The glove is drawn upright, hanging from its fingertip at 0.
    points = shapes.turned(canvas.points - (2 * FINGERTIP - (1 + 1j)), -20)
    glove, cuff = _glove(points), shapes.box(points - (0.2 + 1.42j), 0.36, 0.115, 0.11)
    silhouette = shapes.union(glove, cuff) - _LINE
    canvas.shadow(silhouette, drop=0.05, softness=0.035, opacity=0.55)
    for part, colours, roundness in ((glove, _CLOTH, 0.24), (cuff, _CUFF, 0.115)):
        normals = lighting.inflate(canvas, part, roundness)
        canvas.fill(_OUTLINE, part - _LINE)
        canvas.fill(ramp(lighting.diffuse(normals), colours), part)
        canvas.paint(WHITE, 0.6 * lighting.gloss(normals) * canvas.cover(part))
    _crease(canvas, points)
    return canvas.image()


def _glove(points: Points) -> Field:
    fingers = shapes.union(
        shapes.stroke(points, [(0.14 + _LINE) * 1j, 0.9j], 0.14),
        shapes.stroke(points, [0.25 + 0.63j, 0.25 + 0.9j], 0.13),
        shapes.stroke(points, [0.47 + 0.7j, 0.45 + 0.95j], 0.12),
        shapes.stroke(points, [0.66 + 0.8j, 0.6 + 1j], 0.105),
    )
    palm = shapes.box(points - (0.24 + 1.04j), 0.41, 0.32, 0.3)
    thumb = shapes.stroke(points, [-0.36 + 0.82j, -0.08 + 1.13j], 0.13)
    return shapes.blend(shapes.blend(fingers, palm, 0.05), thumb, 0.06)


def _crease(canvas: Canvas, points: Points) -> None:
    for top in (0.135 + 0.57j, 0.37 + 0.62j, 0.58 + 0.72j):
        line = shapes.stroke(points, [top, top + 0.22j - 0.01], 0.02)
        taper = 0.02 * fade(points.imag, top.imag, top.imag + 0.26)
        canvas.fill(_OUTLINE, line + taper)
    for spread in (-1, 0, 1):
        stitch = [0.22 + 0.14 * spread + 1.02j, 0.2 + 0.1 * spread + 1.18j]
        canvas.fill(rgb(0xB4A6E6), shapes.stroke(points, stitch, 0.017))
