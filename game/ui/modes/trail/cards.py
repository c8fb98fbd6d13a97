"""A level's moves, goals and stars, which count down and fill as a move is shown."""

from functools import partial
from math import inf

from game.messages import _, pgettext
from game.rules.candy.credits import credits_of
from game.rules.match3.recording import Altered, Swapped
from game.rules.notation import Cell
from game.rules.trail.level import SCORE
from game.rules.trail.play import Rescued, Won
from game.ui.boards.candy.blast_cues import Blast
from game.ui.boards.candy.clips import CONVERT_TIME, explosion
from game.ui.boards.clip import Particles
from game.ui.boards.grid import Grid
from game.ui.boards.match3.board import MatchBoard
from game.ui.boards.motion import POP_TIME
from game.ui.look.effects import FLIGHT_TIME, Effects
from game.ui.modes.trail.goals import Goals
from game.ui.play.candy.figures import Medallion
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.meter import Meter
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play

_FEW_MOVES = 5
_SPARKS_PER_WAVE = 8
# How far past the last star the bar runs.
_BAR_OVERRUN = 1.06


class LevelCards(Listener):
    def __init__(self, play: Play, board: MatchBoard) -> None:
        self._play, self._board = play, board
        self._moves, self.meter = (
            Medallion(play.kit, pgettext("moves left", "Moves")),
            Meter(play.kit),
        )
        self._goals = Goals(play.kit, play.position.level, play.position.wanted)
        self.all = self._moves, self._goals, self.meter
        self.is_rushing = False
        # Ahead of the goals' chips, by whatever is still in flight. None while the board rests.
        self._wanted: dict[str, int] | None = None

    @property
    def is_short_of_moves(self) -> bool:
        return self._moves.is_urgent

    def place(self, places: CandyLayout) -> None:
        hud = places.hud
        for card, rect in zip(self.all, (hud.medallion, hud.tray, hud.channel), strict=True):
            card.place(rect)

    def warm_up(self) -> None:
        # Translators: The finale of a win, in which spare moves become special candies.
        self._play.effects.warm_up_banner(_("Sugar Rush!"), self._board.rect)

    def on_deal(self) -> None:
        attempt, self._wanted = self._play.position, None
        self._goals.show(attempt.level, attempt.wanted)
        self._mark_stars(first=inf)
        self._moves.set(attempt.moves if attempt.is_relaxed else attempt.moves_left)

    def on_cue(self, event: object) -> None:
        match event:
            case Swapped():
                self._show_moves()
            case Blast():
                self._count_goals(event)
            # One that was cued below.
            case partial():
                event()
            case Altered("rush", changed):
                left, count = self._moves.value, len(changed)
                for place in range(count):
                    lowered = partial(self._moves.set, left - left * (place + 1) // count)
                    self._play.timeline.cue(CONVERT_TIME * place, lowered)
            case Won():
                self._begin_rush()
            case Rescued():
                self._celebrate_rescue()

    def on_rest(self) -> None:
        attempt, was_moving = self._play.position, self._wanted is not None
        self._wanted, self.is_rushing = None, False
        for goal, left in attempt.wanted.items():
            self._goals.chips[goal].count_down_to(left)
        self._show_moves()
        if attempt.outcome == "won":
            self._mark_stars(first=0)
            self._moves.set(attempt.moves if attempt.is_relaxed else 0)
        elif attempt.outcome == "bombed" and was_moving:
            self._play.emit(*explosion(attempt.board))

    def _show_moves(self) -> None:
        attempt = self._play.position
        is_short = not attempt.is_relaxed and attempt.moves_left <= _FEW_MOVES
        self._moves.is_urgent = is_short and attempt.outcome != "won"
        self._moves.count_to(attempt.moves if attempt.is_relaxed else attempt.moves_left)

    def _mark_stars(self, first: float) -> None:
        """The first star is for the win itself, whatever the score."""
        two, three = self._play.position.level.stars
        marks = [(two / 2, first), (two, two), (three, three)]
        self.meter.stars = stars = marks[:1] if self._play.position.is_relaxed else marks
        self.meter.span = 0, stars[-1][0] * _BAR_OVERRUN

    def _count_goals(self, blast: Blast) -> None:
        """A spark flies to a goal's chip from each piece that counts."""
        chips, cue, hits = self._goals.chips, self._play.timeline.cue, blast.timing.hits
        wanted = self._wanted = self._wanted or {goal: chip.left for goal, chip in chips.items()}
        if wanted.get(SCORE):
            wanted[SCORE] = max(0, wanted[SCORE] - blast.wave.points)
            cue(0, partial(chips[SCORE].count_down_to, wanted[SCORE]))
        earned = (one for one in credits_of(blast.board, blast.wave) if one[0] in wanted)
        sparks = 0
        for goal, cell in sorted(earned, key=lambda credit: hits[credit[1]]):
            if wanted[goal]:
                wanted[goal] -= 1
                leaves = (hits[cell] + POP_TIME / 2) / blast.speed
                arrival = leaves + self._play.kit.motion(FLIGHT_TIME)
                cue(arrival, partial(chips[goal].count_down_to, wanted[goal]))
                if (sparks := sparks + 1) <= _SPARKS_PER_WAVE:
                    cue(leaves, Particles(partial(self._fly, goal, cell)))

    def _fly(self, goal: str, cell: Cell, effects: Effects, grid: Grid) -> None:
        chip = self._goals.chips[goal]
        effects.fly(chip.icon, grid.point(*cell), chip.rect.centre, grid.size * 0.7)

    def _begin_rush(self) -> None:
        self.is_rushing, self._moves.is_urgent = True, False
        # A hurried win gets here before the last sparks have landed.
        for chip in self._goals.chips.values():
            chip.count_down_to(0)
        self._mark_stars(first=0)
        self._play.kit.play("rush")
        self._play.effects.announce(_("Sugar Rush!"), self._board.rect)
        self._play.status.rest_on(_("Sugar Rush! Tap to skip"), at_once=True)

    def _celebrate_rescue(self) -> None:
        play = self._play
        play.kit.play("rescue")
        self._show_moves()
        play.effects.announce(_("Rescued!"), self._board.rect)
        play.kit.announcer.say(_("Rescued!"), *play.mode.describe_goals())
        play.effects.sparkle(self._moves.rect, count=8, size=34)
