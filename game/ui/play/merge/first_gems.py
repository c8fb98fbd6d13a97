"""Follows the highest gem that a game has made, and celebrates each new one."""

from collections.abc import Sequence
from typing import Any

from game.messages import _
from game.progress.highest_merge import highest_merge
from game.rules.merge.recording import Merged
from game.rules.mode import Event
from game.rules.undo import Undone
from game.ui.boards.merge.board import MergeBoard
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look.confetti import Confetti
from game.ui.look.prize import Prize, show_prize
from game.ui.play.listener import Listener
from game.ui.play.merge.ladder import Ladder
from game.ui.play.state_machine import Play

# The grandeur from which a gem has a fanfare, and from which it has confetti.
_FANFARE, _CONFETTI = 0.45, 0.8


class FirstGems(Listener):
    """A gem that was only dealt has not been made, and Undo takes a making back."""

    def __init__(self, play: Play, board: MergeBoard[Any], ladder: Ladder, top_dealt: int) -> None:
        """A game's top gem may have been dealt only if it is no higher than `top_dealt`."""
        self._play, self._board, self._ladder, self._top_dealt = play, board, ladder, top_dealt
        self._confetti: Confetti | None = None
        self._made = 1
        # The last merge of each move that made a new gem, and the merge that made it.
        self._awaited: list[tuple[Merged, Merged]] = []
        self._due: Merged | None = None

    def describe_goals(self) -> list[str]:
        made = [self._words_for(self._made)] if self._awaited else []
        return [*made, self._ladder.goal_in_words]

    def on_deal(self) -> None:
        top = self._play.position.now.board.top_tier
        made = top if top > self._top_dealt else highest_merge(self._play.session.game)
        self._made = max(1, top if made is None else made)
        self._ladder.reach(self._made)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        if not self._play.timeline.is_playing:
            self._awaited.clear()
        if isinstance(recording[0], Undone):
            self.on_deal()
        elif merges := [step for step in recording if isinstance(step, Merged)]:
            best = max(merges, key=lambda merge: merge.tier)
            if best.tier > self._made:
                self._made = best.tier
                self._awaited.append((merges[-1], best))

    def on_cue(self, event: object) -> None:
        self._due = next((best for last, best in self._awaited if last is event), self._due)

    def update(self) -> None:
        """After all of a merge's cues, so that it takes the place of a chain's praise."""
        if self._due:
            self._celebrate(self._due)
            self._due = None

    def on_rest(self) -> None:
        self._ladder.reach(self._made)

    def on_interrupt(self) -> None:
        self._awaited.clear()
        self._due = None
        if not self._play.context.is_watched:
            self._confetti = None

    def draw(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas, self._play.scene.rect)

    def _words_for(self, tier: int) -> str:
        # Translators: The player's first ever, as in "First Ruby!". The gem may have any gender.
        return _("First {gem}!", gem=self._board.stones.name(tier))

    def _celebrate(self, merge: Merged) -> None:
        play, stones, grid, tier = self._play, self._board.stones, self._board.grid, merge.tier
        grandeur, sprite = (tier - 2) / (len(stones.names) - 2), stones.sprite(tier)
        self._ladder.reach(tier)
        # Clear of the merge, which is where the player is looking and may tap next.
        start, board = grid.point(*merge.cell), grid.rect
        at = Point(
            board.centre.x, board.y + board.height * (0.22 if start.y > board.centre.y else 0.7)
        )
        end = self._ladder.place_of(tier)
        words = self._words_for(tier)
        prize = Prize(sprite, f"{sprite}/rays", words, grandeur, start, at, end, board.width)
        show_prize(play.kit, play.effects, prize)
        play.kit.play("best" if grandeur >= _FANFARE else "big-clear")
        if grandeur >= _FANFARE:
            play.effects.swell(f"{sprite}/ring", at, prize.size, prize.size * 3, delay=0.25)
            play.effects.shatter(f"{sprite}/shard", at, prize.size, 10, delay=0.25, scale=0.5)
        if grandeur >= _CONFETTI:
            self._confetti = Confetti(play.kit, [f"{sprite}/shard/0", *play.look.confetti])
