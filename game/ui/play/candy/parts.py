"""What the candy modes share besides their HUD: the controller and the warnings."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.messages import _
from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.match3.board import Board
from game.rules.mode import Event
from game.ui.boards.candy.clips import Pause, clips_of
from game.ui.boards.candy.skin import SHORT_FUSE, CandySkin
from game.ui.boards.candy.terrain_words import changes_in_words
from game.ui.play.state_machine import Play
from game.ui.play.swap_controller import SwapController


class _CandyController(SwapController):
    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        return [*super().describe_move(recording), *changes_in_words(recording)]


def candy_controller(play: Play, pauses: Mapping[type, Pause] = {}) -> SwapController:
    """`pauses` is by the type of each of the mode's own events."""
    clips = partial(clips_of, pauses=pauses)
    skin = CandySkin(play.kit, lambda: play.position.board.terrain)
    return _CandyController(play, skin, clips, takes_early_moves=True)


def bomb_warnings(board: Board) -> list[str]:
    short = ((cell, bomb.fuse) for cell, bomb in bombs_on(board).items() if bomb.fuse <= SHORT_FUSE)
    # Translators: The fuse is the number of moves before it goes off.
    return [_("Bomb at {cell}, fuse {fuse}", cell=cell, fuse=fuse) for cell, fuse in short]
