"""Plays a long replay through, a few moves a frame, so that nothing false is ever shown."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from game.messages import _
from game.rules.errors import RefusedError
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.look import theme
from game.ui.shell.links import BAD_LINK, HOME, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label

_MOST_A_FRAME = 24
# After a frame this long, it goes back to one move a frame.
_SLOW_FRAME = 0.08


class CheckingScene(Scene):
    def __init__(
        self,
        services: Services,
        link: Link,
        states: Iterator[object],
        length: int,
        make_scene: Callable[[], Scene],
    ) -> None:
        super().__init__(link)
        self._stage, self._clock = services.stage, services.kit.clock
        self._states, self._length, self._make_scene = states, max(1, length), make_scene
        self._done, self._batch, self._last_frame = 0, 1, self._clock.now
        kit, go_home = services.kit, partial(services.stage.go, HOME)
        self._title = Label(kit, _("Checking the replay"), theme.STANDING, "heading")
        self.focus = self._home = Button(kit, _("Home"), go_home, "home")
        self._track = Rect()
        self.children = (self._title, self._home)

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        column = Rect.around(viewport.safe.centre, 260, 150)
        self._title.place(column.band(0, 40))
        self._track = column.band(52, 10)
        self._home.place(column.band(96, 54).inset(40, 0))

    def enter(self) -> None:
        self._clock.after(0, self._check_more)

    def resume(self) -> None:
        self.enter()

    def pause(self) -> None:
        self._clock.cancel(self._check_more)

    def draw(self, canvas: Canvas) -> None:
        track = self._track
        canvas.fill(self.rect, theme.SKY)
        canvas.fill(track, theme.REPLAY_TRACK, 5)
        width = max(track.height, track.width * self._done / self._length)
        canvas.fill(track._replace(width=width), theme.COUNT_BADGE, 5)
        super().draw(canvas)

    def _check_more(self) -> None:
        if self._stage.destination is not None:
            return
        was_slow = self._clock.now - self._last_frame > _SLOW_FRAME
        self._last_frame = self._clock.now
        self._batch = 1 if was_slow else min(2 * self._batch, _MOST_A_FRAME)
        try:
            checked = len(list(islice(self._states, self._batch)))
        except RefusedError as error:
            self._stage.notices.add(_(BAD_LINK, cause=error))
            self._stage.go(HOME)
            return
        self._done += checked
        if checked < self._batch:
            self._stage.show(self._make_scene())
        else:
            self.enter()
