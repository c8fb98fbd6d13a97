"""Candy Town's screen: each chapter's town by night."""

from functools import partial

from game.levels.chapters import chapter_of
from game.progress.rewards.town import see_district, town
from game.progress.trail.standing import next_level
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.screens.rewards.paged_scene import PagedScene
from game.ui.screens.rewards.town.view import TownView
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget


class TownScene(PagedScene):
    screen = "town"
    sky = theme.TOWN_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        found = town(self.profile)
        self._view = TownView(self.kit, self.effects, found, on_turn=self.pause)
        news = (one.chapter for one in found.districts if one.stage_seen < one.stage)
        self._view.index = next(news, chapter_of(next_level(self.profile))) - 1
        self.music = f"chapter-{self._view.district.chapter}"

    @property
    def status(self) -> tuple[str, Rect]:
        if self.body is not self._view:
            return super().status
        return f"{self._view.district.name}. {self._view.line.text}", Rect()

    def make_body(self) -> Widget:
        self._view.town = town(self.profile)
        return self._view

    def update(self) -> None:
        """Building starts here, not in `refresh`, so that a hidden tab does not use up the show."""
        view, district = self._view, self._view.district
        is_free = self.body is view and view.is_at_rest and not view.raising.is_running
        if is_free and district.stage_seen < district.stage:
            self.services.saves.update(partial(see_district, chapter=district.chapter))
            view.raising.start(district.stage_seen, district.stage)
            self.refresh()
        view.update()
        super().update()

    def pause(self) -> None:
        super().pause()
        self._view.raising.finish()

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self.draw_backdrop)
        draw_stars(canvas, self.rect, self.kit.clock.drift())
        Widget.draw(self, canvas)
        self.effects.draw(canvas)

    def draw_backdrop(self, canvas: Canvas) -> None:
        with canvas.soft():
            canvas.fill(self.rect, self.sky)
            draw_nebulae(canvas, self.rect)
            hill = self._view.site.hill
            canvas.sprite("glow/purple", hill.centre.x, hill.y, hill.width * 1.5, alpha=0.6)
        draw_fixed_stars(canvas, self.rect, strength=1.7)
        if self.body is self._view:
            moon = self._view.site.moon
            canvas.sprite("glow/white", *moon.centre, moon.width * 2.6, alpha=0.18)
            canvas.sprite("town/moon", *moon.centre, moon.width)


def open_scene(services: Services, link: Link) -> Scene:
    return TownScene(services)
