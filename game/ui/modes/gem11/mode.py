"""Gem 11: place and merge, on a hexagon or a square."""

from collections.abc import Sequence
from functools import partial

from game.messages import N_, _
from game.rules.gem11.mode import LOW_SPAWNS, SHAPES, Gem11State
from game.rules.merge.board import neighbours_in
from game.ui.dialogs.how_to_play import Lesson
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.modes.gem11 import hex_grid
from game.ui.modes.gem11.board import SIDE, STYLE, Gem11Board
from game.ui.modes.gem11.lessons import lessons_for
from game.ui.modes.gem11.slots import DEPTH
from game.ui.play.end_panel import Ending
from game.ui.play.merge.controller import MergeController
from game.ui.play.merge.ending import merge_ending
from game.ui.play.merge.first_gems import FirstGems
from game.ui.play.merge.hud import MergeHud
from game.ui.play.merge.layout import Plan
from game.ui.play.mode import PlayMode
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play
from game.ui.shell.links import Link
from game.ui.widgets.button import Button

_HEXAGON_PLAN = Plan(
    hex_grid.ACROSS, hex_grid.DOWN + DEPTH, 6, extra_buttons=3, has_large_score=True
)
_SQUARE_PLAN = _HEXAGON_PLAN._replace(across=SIDE, down=SIDE, frame=12)
# The rule, the aim, and then the tip that stays.
_EARLY_PROMPTS = (
    N_("Equal neighbours merge and go up"),
    N_("Keep merging to make Gem 11"),
    N_("Hold a slot to preview"),
)
_MOVES_A_PROMPT = 6


def first_instruction(opening: Gem11State) -> str:
    """A twin may be missing, or walled in by the other gems."""
    board, neighbours = opening.board, neighbours_in(opening.board.shape)
    in_reach = {board.gems.get(other) for cell in board.empty_cells for other in neighbours[cell]}
    if opening.next in in_reach:
        return _("Place the Next gem beside its twin")
    return _("Place the Next gem in any empty slot")


class Gem11(PlayMode):
    def __init__(self, play: Play) -> None:
        self._play, kit, look = play, play.kit, theme.GLASS_BUTTON
        is_hexagon = play.position.now.board.shape == SHAPES["hexagon"]
        other, name = (
            ("square", _("Square board")) if is_hexagon else ("hexagon", _("Hexagon board"))
        )

        def change_board() -> None:
            play.services.stage.go(Link(play.board_mode, other, play.scene.link.seed))
            if play.session.game.log:
                play.services.stage.notices.reply(_("Each board keeps its own game."))

        buttons = (
            Button(kit, name, change_board, other, look),
            Button(kit, _("Settings"), partial(open_settings, play.services), "settings", look),
        )
        board = Gem11Board(kit, play.timeline, is_hexagon)
        self._shape = board.shape
        self.controller = controller = MergeController(play, board, lambda now: now.has_won)
        plan = _HEXAGON_PLAN if is_hexagon else _SQUARE_PLAN
        self.hud = hud = MergeHud(play, controller, plan, buttons)
        self.listeners = controller, hud, FirstGems(play, board, hud.ladder, LOW_SPAWNS)

    @property
    def lessons(self) -> Sequence[Lesson]:
        return lessons_for(self._shape)

    def prompt(self) -> str:
        now = self._play.position.now
        if self._play.is_over:
            return _("Game over")
        if not now.moves:
            return first_instruction(now)
        if now.has_won:
            return _("Gem 11 made. Play on!")
        return _(_EARLY_PROMPTS[min(now.moves // _MOVES_A_PROMPT, len(_EARLY_PROMPTS) - 1)])

    def ending(self) -> Ending:
        return merge_ending(self._play, STYLE)


open_scene = partial(PlayScene, Gem11)
