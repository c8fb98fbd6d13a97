"""What the player sees after an unexpected error. Saving has stopped by then."""

from functools import partial

from game.progress.saves import Saves
from game.rules.fields import write_json
from game.ui.core.canvas import Canvas
from game.ui.dialogs.export_import import export_save
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph

_CAUSE_LIMIT = 120


class CrashScene(Scene):
    def __init__(self, services: Services, error: Exception, link: Link) -> None:
        super().__init__()
        self._services = services
        self._cause = f"{type(error).__name__}: {error}"[:_CAUSE_LIMIT]
        self._link = link

    @property
    def link(self) -> Link:
        return self._link

    def enter(self) -> None:
        kit, reload = self._services.kit, self._services.platform.reload
        rows = [
            Paragraph(kit, "The game hit an error and stopped saving. Your last save is safe."),
            Paragraph(kit, self._cause, theme.BODY_NOTE),
            Button(kit, "Reload", reload, "restart", theme.PRIMARY_BUTTON),
            Button(kit, "Export save", partial(export_save, self._services), "export"),
        ]
        if self._link.mode and self._link.seed is None:
            table = self._link.table_in(self._services.saves.profile).key
            advice = "If it keeps happening, start over. Your best stays."
            rows += [
                Paragraph(kit, advice, theme.BODY_NOTE),
                Button(kit, "Start a new game", partial(self._start_over, table), "play"),
            ]
        title = "Something went wrong"
        self._services.stage.open_dialog(title, rows, reload, has_close_button=False)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, theme.SKY)

    def _start_over(self, table: str) -> None:
        """The way out of a saved game that crashes at every load."""
        # Read afresh from storage: what is in memory can no longer be trusted.
        saves = Saves(self._services.platform.storage, self._services.stage.notices.add)
        saves.set_aside(write_json(saves.profile.game(table)))
        saves.update(lambda profile: profile.with_game(table, None))
        self._services.platform.reload()
