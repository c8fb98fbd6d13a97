"""Cascade: endless match-3."""

from collections.abc import Sequence
from functools import partial

from game.messages import _
from game.rules.cascade import MODE
from game.ui.dialogs.sharing import replay_buttons
from game.ui.modes.cascade.clips import clips_of
from game.ui.modes.cascade.hud import CascadeHud
from game.ui.modes.cascade.lessons import LESSONS
from game.ui.modes.cascade.skin import GemSkin
from game.ui.play.coach import Coach
from game.ui.play.mode import PlayMode
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play
from game.ui.play.swap_controller import SwapController
from game.ui.widgets.button import Button


class Cascade(PlayMode):
    lessons = LESSONS

    def __init__(self, play: Play) -> None:
        self._play = play
        self.controller = controller = SwapController(play, GemSkin(play.kit), clips_of)
        self.hud = hud = CascadeHud(play, controller.board)
        coach = Coach(play, controller.board, lambda: MODE.hint(play.position))
        self.listeners = controller, hud, coach

    def prompt(self) -> str:
        if self._play.is_over:
            return _("No moves left")
        has_begun = self._play.position.moves
        return _("Swap gems to line up three") if has_begun else _("Swap two gems to begin")

    def pause_buttons(self) -> Sequence[Button]:
        """An endless game has no end panel to share it from."""
        session = self._play.session
        is_endless = session.moves_left is None and session.game.log
        return replay_buttons(self._play.services, session.game) if is_endless else ()


open_scene = partial(PlayScene, Cascade)
