"""The way back through the six worlds, with the player's own stars in each."""

from collections.abc import Callable
from functools import partial

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES, levels_of
from game.messages import _
from game.progress.profile import MOST_STARS, Profile
from game.progress.trail.standing import stars_in
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.look.ambience import sky_at
from game.ui.look.worlds.catalogue import CHAPTER_WORLDS
from game.ui.look.worlds.world import draw_world
from game.ui.screens.ending.parade import JOINS, Parade
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

# Seconds in each world, of which the first are the slide into it.
STAY, SLIDE = 2.2, 0.5
_NAME_FONTS = (
    theme.MODELLED_GOLD,
    theme.MODELLED_ICE,
    theme.MODELLED_PINK,
    theme.MODELLED_FLAME,
    theme.MODELLED_GOLD,
    theme.MODELLED_PINK,
)
_STARS = Font(Face.DISPLAY, 26, theme.WHITE)
_MOST = MOST_STARS * CHAPTER_LENGTH
_SKIP_SIZE, _MARGIN = (112, 52), 12


class Journey(Widget):
    def __init__(self, kit: Kit, profile: Profile, skip: Callable[[], None]) -> None:
        super().__init__()
        self._kit, self._parade = kit, Parade(kit.clock)
        self._stars = [stars_in(profile, levels_of(n + 1)) for n in range(len(CHAPTER_WORLDS))]
        self.world, self._arrived = 0, kit.clock.now
        self.skip = Button(kit, _("Skip"), skip)
        self.children = (self.skip,)
        self._sign = Rect()

    @property
    def age(self) -> float:
        """The time spent in this world."""
        return self._kit.clock.now - self._arrived

    @property
    def words(self) -> str:
        name, won = _(CHAPTER_NAMES[self.world]), self._stars[self.world]
        return _("{chapter}: {won} of {most} stars", chapter=name, won=won, most=_MOST)

    def arrive_in(self, world: int) -> None:
        self.world, self._arrived = world, self._kit.clock.now
        self._kit.clock.after(JOINS, self._greet)

    def stop(self) -> None:
        self._kit.clock.cancel(self._greet)

    def layout(self, viewport: Viewport) -> None:
        self.rect, safe, (width, height) = viewport.full, viewport.safe, _SKIP_SIZE
        is_wide = safe.width > safe.height
        tall = min(0.37 * safe.width, 0.3 * safe.height, 240)
        deck = safe.y + safe.height * (0.84 if is_wide else 0.72)
        self._parade.place(self.rect, deck, tall)
        top = safe.y + safe.height * (0.1 if is_wide else 0.33)
        sign = min(safe.width - 2 * (_MARGIN + is_wide * (width + _MARGIN)), 3.4 * tall + 60)
        self._sign = Rect(safe.centre.x - sign / 2, top, sign, 0.3 * sign)
        y = safe.y + _MARGIN if is_wide else safe.bottom - _MARGIN - height
        self.skip.place(Rect(safe.right - _MARGIN - width, y, width, height))

    def describe(self) -> tuple[Node, ...]:
        return Node(self.id, "heading", "", self._sign, self.words), *super().describe()

    def draw_land(self, canvas: Canvas, world: int, shift: float) -> None:
        sky = sky_at((world + 0.5) * CHAPTER_LENGTH)
        paint = partial(draw_world, screen=self.rect, world=CHAPTER_WORLDS[world], ambience=sky)
        canvas.still((self.id, self.rect, world), paint, shift)

    def draw_parade(self, canvas: Canvas) -> None:
        self._parade.draw(canvas, self.world, self.age)

    def draw_sign(self, canvas: Canvas, world: int, age: float) -> None:
        sign, name = self._sign, _(CHAPTER_NAMES[world])
        at = Point(sign.centre.x, sign.y + 0.26 * sign.height)
        font = _NAME_FONTS[world].sized(round(sign.height * 0.47))
        canvas.text(name, at, font, room=sign.width)
        plate = Rect.around(Point(at.x, sign.y + 0.8 * sign.height), 156, 44)
        count = round(self._stars[world] * ease_out(part(age, 0.4, 1.1)))
        with canvas.group(plate.centre, sign.height / 110 * overshoot(part(age, 0.3, 0.6))):
            canvas.surface(plate, theme.NAME_PLATE._replace(rim_width=2.5))
            swell = 1 + 0.25 * arch(part(age, 0.9, 1.3))
            canvas.sprite("star/full", plate.x + 12, plate.centre.y - 2, 60 * swell, angle=-0.2)
            words = Point(plate.centre.x + 16, plate.centre.y)
            canvas.text(f"{count} / {_MOST}", words, _STARS, room=plate.width - 56)

    def _greet(self) -> None:
        """A step higher for each friend."""
        self._kit.play(f"clear-{self.world + 1}")
