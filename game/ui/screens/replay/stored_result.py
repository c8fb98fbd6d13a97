"""A replay that today's rules or levels can no longer play. It shows the result that it stored."""

from functools import partial

from game.progress.replay import Replay
from game.rules.errors import OutdatedError
from game.ui.core.canvas import Canvas
from game.ui.look import theme
from game.ui.shell.links import HOME, Link
from game.ui.shell.registry import MODES
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import final_score
from game.ui.widgets.text import Paragraph


class StoredResult(Scene):
    def __init__(self, services: Services, link: Link, replay: Replay, why: OutdatedError) -> None:
        super().__init__()
        self._services, self._link, self._replay, self._why = services, link, replay, why

    @property
    def link(self) -> Link:
        return self._link

    def enter(self) -> None:
        kit, stage, replay = self._services.kit, self._services.stage, self._replay
        home = partial(stage.go, HOME)
        rows = (
            final_score(kit, replay.score),
            Paragraph(kit, f"This game can no longer be shown or checked: {self._why}."),
            Button(kit, "Home", home, "home", theme.PRIMARY_BUTTON),
        )
        title = f"{MODES[replay.mode.name].title} replay"
        stage.open_dialog(title, rows, home, has_close_button=False)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, theme.SKY)
