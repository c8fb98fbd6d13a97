"""The ending's screen: the journey, which any input skips, and then the finale."""

from game.levels.chapters import LEVEL_COUNT, chapter_of
from game.progress.trail.standing import stars_on
from game.ui.core.announcer import readings
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in_out
from game.ui.core.geometry import Point, Viewport
from game.ui.look.worlds.catalogue import CHAPTER_WORLDS
from game.ui.screens.ending.finale import Finale
from game.ui.screens.ending.journey import SLIDE, STAY, Journey
from game.ui.screens.ending.locked import LockedScene
from game.ui.shell.links import ENDING, MAP, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services

# The world that was left is let go this long before the next is asked for.
_FREEING_TIME = 0.1
_ORIGIN = Point(0, 0)


class EndingScene(Scene):
    music = f"chapter-{chapter_of(LEVEL_COUNT)}"
    parent = MAP

    def __init__(self, services: Services) -> None:
        super().__init__(ENDING)
        self._services, self._kit, self._clock = services, services.kit, services.kit.clock
        self._journey = Journey(self._kit, services.saves.profile, self.notice_input)
        self._finale, self._slide = Finale(services), Animation(self._clock, SLIDE)
        self.children = (self._journey, self._finale)
        self._show_only(is_finale=self._clock.reduced_motion)

    @property
    def sheets(self) -> tuple[str, ...]:
        world, age = self._journey.world, self._journey.age
        if self._finale.is_visible:
            first, end = world, world + self._is_sliding
        elif self._is_sliding:
            first, end = world - 1, world + 1
        else:
            first, end = world, world + 1 + (age > SLIDE + _FREEING_TIME)
        return tuple(one.sheet for one in CHAPTER_WORLDS[first:end])

    def introduction(self) -> list[str]:
        return list(readings(self.describe(), "heading", "text"))

    def enter(self) -> None:
        if self._finale.is_visible:
            self._finale.begin()
        else:
            self._stay_in(0)

    def pause(self) -> None:
        self._end_journey()
        self._finale.stop()

    def resume(self) -> None:
        """A dialog ends the journey, as any input does."""
        self.notice_input()

    def refresh(self) -> None:
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._journey.layout(viewport)
        self._finale.layout(viewport)

    def notice_input(self) -> None:
        # Not at once, or the key that skips would also press the finale's button.
        if self._journey.is_visible:
            self._clock.after(SLIDE * (1 - self._slide.progress), self._reach_palace)

    def draw(self, canvas: Canvas) -> None:
        # Where the newer of two places begins.
        seam = round(self.rect.width * (1 - ease_in_out(self._slide.progress)))
        if self._finale.is_visible:
            self._draw_finale(canvas, seam)
        else:
            self._draw_journey(canvas, seam)

    @property
    def _is_sliding(self) -> bool:
        return self._slide.progress < 1

    def _draw_journey(self, canvas: Canvas, seam: float) -> None:
        journey, world = self._journey, self._journey.world
        places = [(world - 1, seam - self.rect.width, STAY)] if self._is_sliding else []
        for number, shift, age in (*places, (world, seam, journey.age)):
            journey.draw_land(canvas, number, shift)
            with canvas.group(_ORIGIN, across=shift):
                journey.draw_sign(canvas, number, age)
        self._draw_clouds(canvas, seam)
        journey.draw_parade(canvas)
        journey.draw(canvas)

    def _draw_finale(self, canvas: Canvas, seam: float) -> None:
        if self._is_sliding:
            journey, shift = self._journey, seam - self.rect.width
            journey.draw_land(canvas, journey.world, shift)
            with canvas.group(_ORIGIN, across=shift):
                journey.draw_sign(canvas, journey.world, journey.age)
                journey.draw_parade(canvas)
        self._finale.draw_land(canvas, seam)
        with canvas.group(_ORIGIN, across=seam):
            self._finale.draw(canvas)
        self._draw_clouds(canvas, seam)

    def _draw_clouds(self, canvas: Canvas, seam: float) -> None:
        """They hide the seam, and start and end off the screen."""
        if self._is_sliding:
            pitch, progress = (
                round(min(self.rect.width, self.rect.height) / 6),
                self._slide.progress,
            )
            x = seam + 1.3 * pitch * (1 - 2 * progress) * (1 - arch(progress)) ** 3
            for row in range(int(self.rect.height // pitch) + 2):
                across, size = ((-0.22, 2.1), (0.25, 1.7), (0, 2.4))[row % 3]
                canvas.stamp("ending/cloud", x + across * pitch, row * pitch, size * pitch)

    def _show_only(self, is_finale: bool) -> None:
        self._journey.is_visible, self._finale.is_visible = not is_finale, is_finale
        self.focus = self._finale.lead if is_finale else self._journey.skip

    def _stay_in(self, world: int) -> None:
        self._journey.arrive_in(world)
        self._clock.animate(STAY)
        self._clock.after(STAY, self._go_on)

    def _go_on(self) -> None:
        world = self._journey.world + 1
        if world == len(CHAPTER_WORLDS) or self._clock.reduced_motion:
            self._reach_palace()
        else:
            self._stay_in(world)
            self._slide.start()
            self._kit.announcer.say(self._journey.words)

    def _end_journey(self) -> None:
        self._journey.stop()
        self._clock.cancel(self._go_on)
        self._clock.cancel(self._reach_palace)

    def _reach_palace(self) -> None:
        self._end_journey()
        self._show_only(is_finale=True)
        self._slide.start()
        self._finale.begin()
        self._services.stage.input.panel_guard.arm()
        self._kit.announcer.say(*self.introduction())


def open_scene(services: Services, link: Link) -> Scene:
    has_won = stars_on(services.saves.profile, LEVEL_COUNT)
    return EndingScene(services) if has_won else LockedScene(services)
