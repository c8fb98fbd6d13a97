"""Drop: merge in columns."""

from functools import partial

from game.messages import _
from game.rules.drop.mode import COLUMNS, ROWS, Column
from game.ui.modes.drop.board import BEZEL, STYLE, DropBoard
from game.ui.modes.drop.lessons import LESSONS
from game.ui.play.end_panel import Ending
from game.ui.play.merge.controller import MergeController
from game.ui.play.merge.ending import merge_ending
from game.ui.play.merge.hud import MergeHud
from game.ui.play.merge.layout import Plan
from game.ui.play.mode import PlayMode
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play

_PLAN = Plan(COLUMNS, ROWS + 1, frame=BEZEL, extra_buttons=1, has_large_score=False)


class Drop(PlayMode):
    lessons = LESSONS

    def __init__(self, play: Play) -> None:
        self._play = play
        self.controller = controller = MergeController(play, DropBoard(play.kit, play.timeline))
        self.hud = hud = MergeHud(play, controller, _PLAN)
        self.listeners = controller, hud

    def prompt(self) -> str:
        if self._play.is_over:
            return _("Game over")
        if self._full_columns():
            return _("A full column ends the game")
        has_begun = self._play.position.moves
        return _("Two alike make the next gem") if has_begun else _("Tap a column to drop the gem")

    def ending(self) -> Ending:
        return merge_ending(self._play, STYLE)

    def describe_goals(self) -> list[str]:
        return [_("Column {column} is full", column=Column(one)) for one in self._full_columns()]

    def _full_columns(self) -> list[int]:
        return sorted(cell.column for cell in self._play.position.now.board.gems if cell.row == 0)


open_scene = partial(PlayScene, Drop)
