"""Plays a long replay through, a few moves a frame, so that nothing false is ever shown."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from game.messages import _
from game.rules.errors import RefusedError
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host import HostError
from game.ui.look import theme
from game.ui.shell.job import Job
from game.ui.shell.links import BAD_LINK, HOME, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label

# In seconds. There is little to draw, and nothing else to do but wait.
_WORK_IN_A_FRAME = 0.03


class CheckingScene(Scene):
    def __init__(
        self,
        services: Services,
        link: Link,
        title: str,
        states: Iterator[object],
        length: int,
        make_scene: Callable[[Any], Scene],
    ) -> None:
        """`make_scene` is given the last of the states."""
        super().__init__(link)
        self._services, self._stage = services, services.stage
        self._states, self._length, self._make_scene = states, max(1, length), make_scene
        self._next: Scene | None = None
        kit, go_home = services.kit, partial(services.stage.go, HOME)
        self._title = Label(kit, title, theme.STANDING, "heading")
        # Translators: A button to the game's first screen. Up to 8 letters.
        self.focus = self._home = Button(kit, _("Home"), go_home, "home")
        self._track = Rect()
        self.children = (self._title, self._home)

    @property
    def sheets(self) -> tuple[str, ...]:
        return self._next.sheets if self._next else ()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        column = Rect.around(viewport.safe.centre, 260, 150)
        self._title.place(column.band(0, 40))
        self._track = column.band(52, 10)
        self._home.place(column.band(96, 54).inset(40, 0))

    def enter(self) -> None:
        self._job = Job(
            self._services, self, self._states, self._finish, self._refuse, _WORK_IN_A_FRAME
        )

    def draw(self, canvas: Canvas) -> None:
        track = self._track
        canvas.fill(self.rect, theme.SKY)
        canvas.fill(track, theme.REPLAY_TRACK, 5)
        width = max(track.height, track.width * self._job.steps_taken / self._length)
        canvas.fill(track._replace(width=width), theme.COUNT_BADGE, 5)
        super().draw(canvas)

    def _refuse(self, error: RefusedError) -> None:
        self._stage.notices.add(_(BAD_LINK, cause=error))
        self._stage.go(HOME)

    def _finish(self, last: object) -> None:
        self._next = self._make_scene(last)
        self._services.start(self._show_when_loaded(self._next))

    async def _show_when_loaded(self, scene: Scene) -> None:
        for sheet in scene.sheets:
            with suppress(HostError):
                await self._services.assets.load_art(sheet)
        if self._stage.scene is self and self._stage.destination is None:
            self._stage.show(scene)
