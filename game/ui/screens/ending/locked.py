"""For a player who is not there yet: what opens the ending, over the world that they are in."""

from functools import partial

from game.levels.chapters import LEVEL_COUNT, chapter_of
from game.messages import _
from game.progress.trail.standing import next_level
from game.ui.core.canvas import Canvas
from game.ui.look import theme
from game.ui.look.ambience import sky_at
from game.ui.look.mascot.acts import Mood
from game.ui.look.worlds.catalogue import world_of
from game.ui.look.worlds.world import draw_world
from game.ui.shell.links import ENDING, MAP
from game.ui.shell.registry import SCREENS
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.mascot import put_mascot_on
from game.ui.widgets.picture import emblem
from game.ui.widgets.text import Paragraph


class LockedScene(Scene):
    parent = MAP

    def __init__(self, services: Services) -> None:
        super().__init__(ENDING)
        self._services, self._level = services, next_level(services.saves.profile)
        self.music = f"chapter-{chapter_of(self._level)}"

    @property
    def sheets(self) -> tuple[str, ...]:
        return (world_of(self._level).sheet,)

    def enter(self) -> None:
        kit, stage = self._services.kit, self._services.stage
        words = _("The palace opens when level {last} is won.", last=LEVEL_COUNT)
        leave = partial(stage.go, MAP)
        rows = (
            emblem("node/padlock"),
            Paragraph(kit, words, theme.CANDY.body),
            Button(kit, _("Map"), leave, "flag", theme.PRIMARY_BUTTON),
        )
        style = {"look": theme.CANDY, "has_close_button": False, "most_columns": 1}
        dialog = stage.open_dialog(_(SCREENS["ending"].title), rows, leave, **style)
        put_mascot_on(dialog, kit, Mood.HOPE)

    def draw(self, canvas: Canvas) -> None:
        draw_world(canvas, self.rect, world_of(self._level), sky_at(self._level))
