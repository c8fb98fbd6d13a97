"""Who runs in each lane of the race, how far each has come, and in what place."""

from math import pi, sin
from typing import NamedTuple

from game.messages import N_, _
from game.progress.rewards.race import FINISH, bots_after, ordinal
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font, flat
from game.ui.look import theme
from game.ui.look.mascot.pose import Pose
from game.ui.look.mascot.puppet import Puppet
from game.ui.look.mascot.rig import Mascot

_BOT_TAG = flat(0x4A5578)
_BOT_TAG_TEXT = Font(Face.DISPLAY, 11, theme.WHITE, tracking=0.6)
# In the order of their sprites.
# Translators: A sweet toy that races the player. Up to 8 letters.
_BOT_NAMES = (N_("Teddy"), N_("Whisk"), N_("Waffle"), N_("Jumbo"), N_("Truffle"))


class Runner(NamedTuple):
    name: str
    # A bot's, which is followed by the frame of its gait.
    sprite: str
    is_bot: bool
    steps: int
    # From 1, or 0 before anyone has moved.
    place: int

    @property
    def label(self) -> str:
        return _("{name} (bot)", name=self.name) if self.is_bot else self.name

    @property
    def in_words(self) -> str:
        if not self.place:
            return _("At the start")
        place = ordinal(self.place)
        if self.steps == FINISH:
            # Translators: {place} is like "2nd".
            return _("{place}, finished", place=place)
        return _("{place}, {steps} of {total} steps", place=place, steps=self.steps, total=FINISH)


def standings(sunday: int, wins: int) -> tuple[Runner, ...]:
    """By lane, the player first. A tie goes to the earlier lane, and so to the player."""
    history = [(won, *bots_after(sunday, won)) for won in range(wins + 1)]
    steps = history[-1]
    waited = [sum(past[lane] == FINISH for past in history) for lane in range(len(steps))]
    order = sorted(range(len(steps)), key=lambda lane: (-steps[lane], -waited[lane]))
    bots = ((_(name), f"racer/{number}", True) for number, name in enumerate(_BOT_NAMES))
    return tuple(
        Runner(name, sprite, is_bot, steps[lane], order.index(lane) + 1 if wins else 0)
        for lane, (name, sprite, is_bot) in enumerate(((_("You"), "", False), *bots))
    )


def draw_bot_tag(canvas: Canvas, at: Point) -> None:
    canvas.fill(Rect.around(at, 32, 13), _BOT_TAG, 7)
    # Translators: A tag on a computer rival. Up to 4 letters.
    word = _("BOT")
    canvas.text(word, at, canvas.type.shrunk(word, _BOT_TAG_TEXT, 30))


def draw_runner(canvas: Canvas, runner: Runner, feet: Point, size: int, strides: float) -> None:
    """The player runs as Sprig."""
    if runner.is_bot:
        canvas.stamp(f"{runner.sprite}/{int(strides) % 2}", feet.x, feet.y - size * 0.42, size)
    elif Mascot.has_arrived(canvas):
        swing = sin(pi * strides)
        Puppet(canvas, _running(swing), feet, size, 1).draw(40 + 14 * swing, 0)


def _running(swing: float) -> Pose:
    return Pose(
        lean=9,
        tilt=-5,
        turn=0.8,
        left_ear=26 + 5 * swing,
        right_ear=-8 + 5 * swing,
        right_curl=0,
        left_arm=55 + 30 * swing,
        right_arm=55 - 30 * swing,
        left_foot=max(0, 7 * swing),
        right_foot=max(0, -7 * swing),
    )
