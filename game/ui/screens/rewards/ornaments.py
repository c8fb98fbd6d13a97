"""The small things that the reward screens are dressed with: ribbons, chips, meters and planks."""

from typing import NamedTuple

from game.messages import format_number
from game.ui.core.canvas import Canvas
from game.ui.core.easing import part
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.style import Face, Font, Paint, Surface, fade, flat
from game.ui.look import theme

RIBBON_HEIGHT, CHIP_HEIGHT = 55, 26
CLOCK = "showcase/clock"
# White in a dark line, which can be read on any picture.
CAPTION = Font(Face.DISPLAY, 15, theme.WHITE, outline=theme.INK)
_HEADLINE = CAPTION.sized(24)
_PLATE_WORDS = Font(Face.DISPLAY, 15, theme.WHITE)
_RIBBON_WORDS = Font(Face.DISPLAY, 22, theme.WHITE, outline=0x8C0F56)
_RIBBON_WIDTH, _RIBBON_ROOM = 240, 170
_TRACK = Surface(fade(0x160838, 0x34207A), theme.GOLD_TRIM, 999, 2.5)
_FILL, _SHINE = fade(0x9BF55A, 0x1FA838), Paint(theme.WHITE, 0.7, theme.WHITE, 0.1)
_STAR_FILL = fade(0xFFC53A, 0xF0780A)
_BUBBLE = Surface(fade(theme.WHITE, 0xFFEFD0), flat(theme.WHITE), 18, 2)
_PLANK_TOP = flat(0xFFF0CC)
_PLANK = Surface(fade(0xFFDC9C, 0xEDB067), flat(0xA8642A), 6, 1.5)
_SHADOW = flat(theme.INK, 0.3)
_PILL_DEPTH, _STAR_PITCH = 4, 19


class Chip(NamedTuple):
    words: str
    icon: str = CLOCK


def draw_title(canvas: Canvas, centre: Point, words: str) -> None:
    canvas.stamp("showcase/ribbon", *centre, _RIBBON_WIDTH, RIBBON_HEIGHT)
    canvas.text(words, Point(centre.x, centre.y - 5), _RIBBON_WORDS, room=_RIBBON_ROOM)


def draw_chip(canvas: Canvas, room: Rect, chip: Chip) -> None:
    """In the middle of its room, and no wider than it needs."""
    lead = room.height * bool(chip.icon)
    font = _PLATE_WORDS.sized(max(_PLATE_WORDS.size, round(room.height * 0.56)))
    font = canvas.type.fitted(chip.words, font, room.width - lead - 24)
    plate = Rect.around(room.centre, canvas.type.width(chip.words, font) + lead + 24, room.height)
    canvas.surface(plate, theme.NAME_PLATE)
    canvas.text(chip.words, plate.moved(lead / 2 - 2 * bool(lead), 0).centre, font)
    if chip.icon:
        canvas.stamp(chip.icon, plate.x + lead / 2, plate.centre.y - 1, round(room.height * 1.3))


def draw_pill(canvas: Canvas, rect: Rect, words: str) -> None:
    """The part of a `ClaimButton` that looks like a button."""
    look, top = theme.CLAIM_BUTTON, rect.band(0, rect.height - _PILL_DEPTH)
    canvas.fill(rect.inset(-2), flat(theme.WHITE), rect.height)
    canvas.fill(top.moved(0, _PILL_DEPTH), look.edge, rect.height)
    canvas.surface(top, look.surface)
    gloss = top.inset(top.height * 0.24, 3).band(0, top.height * 0.3)
    canvas.fill(gloss, theme.GLOSS, rect.height, 0.7)
    font = look.font.sized(min(24, round(top.height * 0.66)))
    canvas.text(words, top.centre, font, room=top.width - 14)


def draw_meter(canvas: Canvas, rect: Rect, share: float, paint: Paint = _FILL) -> Rect:
    """Returns the part that is filled."""
    track = rect.inset(4)
    filled = track._replace(width=lerp(track.height, track.width, share) if share else 0)
    canvas.fill(rect.moved(0, 2), _SHADOW, rect.height)
    canvas.surface(rect, _TRACK)
    if share:
        canvas.fill(filled, paint, rect.height)
        canvas.fill(filled.inset(5, 2).band(0, track.height * 0.36), _SHINE, rect.height)
    return filled


def draw_meter_count(canvas: Canvas, meter: Rect, count: int, goal: int) -> None:
    canvas.text(
        f"{format_number(count)} / {format_number(goal)}",
        meter.centre,
        CAPTION.sized(17),
        room=meter.width - 16,
    )


def draw_star_meter(canvas: Canvas, rect: Rect, count: int, goal: int) -> None:
    """Stars queue up in it behind a large one, which carries their number."""
    filled = draw_meter(canvas, rect, part(count, 0, goal), _STAR_FILL)
    head, y = max(rect.x + rect.height / 2, filled.right - rect.height / 3), rect.centre.y
    for place in range(int((rect.width - 10) / _STAR_PITCH)):
        x = rect.x + 16 + place * _STAR_PITCH
        canvas.stamp(
            "star/full" if x < head else "star/empty", x, y, 19, alpha=1 if x < head else 0.4
        )
    canvas.stamp("star/full", head, y - 1, round(rect.height * 1.8))
    canvas.text(str(count), Point(head, y + 1), CAPTION.sized(round(rect.height * 0.58)))


def draw_star_price(canvas: Canvas, centre: Point, stars: int) -> None:
    draw_chip(canvas, Rect.around(centre, 80, 24), Chip(str(stars), "star/full"))


def draw_bubble(canvas: Canvas, rect: Rect, towards: Point) -> None:
    """A thought bubble, whose trail of two beads leads to what it is about."""
    canvas.fill(rect.moved(0, 3), _SHADOW, _BUBBLE.radius)
    canvas.surface(rect, _BUBBLE)
    start = Point(min(max(towards.x, rect.x), rect.right), rect.centre.y)
    for share, size in ((0.35, 12), (1, 7)):
        bead = Point(lerp(start.x, towards.x, share), lerp(start.y, towards.y, share))
        canvas.fill(Rect.around(bead, size, size), _BUBBLE.fill, size)


def draw_plank(canvas: Canvas, front: Rect) -> None:
    """A shelf's front edge, with its top showing above."""
    canvas.fill(front.inset(4, 0).band(front.height, 7), _SHADOW, 4)
    canvas.fill(front.inset(4, 0).band(-8, 12), _PLANK_TOP, 5)
    canvas.surface(front, _PLANK)


def draw_medallion(canvas: Canvas, rect: Rect, sprite: str) -> None:
    canvas.fill(rect.moved(0, 3), _SHADOW, rect.width)
    canvas.surface(rect, theme.MEDALLION)
    if canvas.has(sprite):
        canvas.stamp(sprite, *rect.centre, round(rect.width * 0.78))


def draw_headline(canvas: Canvas, room: Rect, words: str) -> None:
    """A few large words, in as many lines as they need."""
    lines = canvas.type.wrap(words, _HEADLINE, room.width)
    for number, line in enumerate(lines):
        y = room.centre.y + (number - (len(lines) - 1) / 2) * _HEADLINE.size * 1.2
        canvas.text(line, Point(room.centre.x, y), _HEADLINE, room=room.width)


def draw_shine(canvas: Canvas, at: Point, size: int, turn: float = 0) -> None:
    """The light behind a prize. Yellow rays alone turn muddy on blue or green."""
    canvas.stamp("glow/white", *at, size)
    canvas.sprite("showcase/sunburst", *at, size * 1.2, angle=turn)
    canvas.sprite("rays", *at, size, angle=turn)
