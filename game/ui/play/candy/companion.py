"""The mascot beside a candy board. It watches and feels for the player, and holds nothing up."""

from collections.abc import Callable, Iterator
from functools import cached_property
from math import inf

from game.ui.boards.candy.blast_cues import Blast
from game.ui.boards.clip import Sound
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.look.effects import FIRST_PRAISED
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.placement import Placement
from game.ui.look.mascot.rig import Mascot
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.ledge import home_of
from game.ui.play.candy.parts import bomb_warnings
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play
from game.ui.widgets.widget import Widget

# In seconds. It waits out the first part of an entrance, while what it was on fades away.
_ENTRANCE, _WAITS_FOR = 0.5, 0.3
_DOZES_AFTER, _GLANCE = 25, 2.5
# Its voice is charming only while it is rare.
_QUIET_FOR = 20


class _TapArea(Widget):
    """It does nothing in the game, so it is no stop for the keyboard or a screen reader."""

    takes_input = True

    def __init__(self, on_tap: Callable[[], None]) -> None:
        super().__init__()
        self._on_tap = on_tap

    def walk(self) -> Iterator[Widget]:
        return iter(())

    def press(self, point: Point) -> None:
        self._on_tap()


class Companion(Listener):
    def __init__(
        self, play: Play, board: MatchBoard, game_mood: Callable[[], Mood | None] = lambda: None
    ) -> None:
        """`game_mood` is how the game is going, if that calls for a mood."""
        self._play, self._board, self._game_mood = play, board, game_mood
        self._clock = play.kit.clock
        self._mascot = Mascot(self._clock)
        self.spot = _TapArea(self._giggle)
        # Where it is wanted in place of its home, and whether it is giving a lesson.
        self.visit: Placement | None = None
        self.is_teaching = self.is_away = False
        self._shown_at: Placement | None = None
        self._entrance = Animation(self._clock, _ENTRANCE)
        # The mood that it goes back to after each reaction.
        self._resting_mood = Mood.IDLE
        self._has_short_fuse = False
        self._action: Point | None = None
        self._active_at, self._spoke_at = self._clock.now, -inf

    def place(self, places: CandyLayout) -> None:
        self.places, self._shown_at = places, None
        vars(self).pop("home", None)

    @cached_property
    def home(self) -> Placement | None:
        """Found only once it is needed, since the first screens record a layout as formulas."""
        return home_of(self.places, self._play.position.board)

    def cheer(self) -> None:
        if self._react(Mood.CHEER):
            self._say("yay")

    def on_cue(self, event: object) -> None:
        match event:
            case Blast(wave=wave) if wave.number and wave.removed:
                self._action, self._active_at = (
                    self._board.grid.middle_of(wave.removed),
                    self._clock.now,
                )
                if wave.fusion or wave.number >= FIRST_PRAISED:
                    self.cheer()
                elif wave.made or self._resting_mood is not Mood.FRET:
                    self._react(Mood.PLEASED)
            case Sound("refuse"):
                self._react(Mood.PUZZLED)

    def on_rest(self) -> None:
        self._has_short_fuse = bool(bomb_warnings(self._play.position.board))

    def on_state(self, state: State) -> None:
        self._active_at = self._clock.now
        if self._clock.reduced_motion:
            self._mascot.act(self._resting_mood)

    def update(self) -> None:
        board = self._board
        if finger := (board.touched if board.depth.target else board.selected):
            self._action, self._active_at = board.grid.point(*finger), self._clock.now
        if (mood := self._wanted_resting_mood()) is not self._resting_mood:
            self._change_resting_mood(mood)
        self._mascot.look_at(self._point_of_interest())

    def draw(self, canvas: Canvas) -> None:
        placement = self._placement() if Mascot.has_arrived(canvas) else None
        if placement != self._shown_at:
            self._enter(placement)
        if placement:
            growth = overshoot(part(self._entrance.progress, _WAITS_FOR, 1))
            if growth > 0.05:
                placement.draw(canvas, self._mascot, growth)

    def _placement(self) -> Placement | None:
        """There is only one of it, so it is not here while it is on a panel."""
        is_on_panel = any(dialog.ornament for dialog in self._play.services.stage.dialogs)
        return None if is_on_panel or self.is_away else self.visit or self.home

    def _enter(self, placement: Placement | None) -> None:
        self._shown_at = placement
        self.spot.place(placement.rect if placement and not self.visit else Rect())
        # A scene under a dialog is drawn only once.
        if placement and not (self._clock.reduced_motion or self._play.services.stage.dialogs):
            self._entrance.start()
            self._mascot.act(Mood.ARRIVE, then=self._resting_mood)

    def _wanted_resting_mood(self) -> Mood:
        if self.is_teaching:
            return Mood.TALK if self.visit and self.visit.hidden else Mood.POINT
        if game_mood := self._game_mood():
            return game_mood
        if self._has_short_fuse:
            return Mood.SLUMP if self._play.state in (State.ENDING, State.ENDED) else Mood.FRET
        if self._play.state is State.SHOWING or self._board.selected or self._board.depth.target:
            return Mood.WATCH
        is_bored = self._clock.now > self._active_at + _DOZES_AFTER
        return Mood.DOZE if is_bored and not self._clock.reduced_motion else Mood.IDLE

    def _change_resting_mood(self, mood: Mood) -> None:
        was_reacting = self._mascot.mood is not self._resting_mood
        self._resting_mood = mood
        if was_reacting and mood is not Mood.DANCE and not self._clock.reduced_motion:
            self._mascot.follow_with(mood)
        else:
            self._mascot.act(mood)
        if mood is Mood.FRET:
            self._say("uh-oh")

    def _point_of_interest(self) -> Point | None:
        board = self._board
        if self._clock.now < self._active_at + _GLANCE and self._action:
            return self._action
        cell = board.hint.source if board.hint else board.hovered
        return board.grid.point(*cell) if cell else None

    def _react(self, mood: Mood) -> bool:
        """Whether it did: a cheer or a dance is not interrupted.

        Under reduced motion, it holds the pose until the game's state next changes.
        """
        if is_free := self._mascot.mood not in (mood, Mood.CHEER, Mood.DANCE):
            self._mascot.act(mood, then=None if self._clock.reduced_motion else self._resting_mood)
        return is_free

    def _giggle(self) -> None:
        self._active_at = self._clock.now
        if self._react(Mood.GIGGLE):
            self._play.kit.play("giggle")

    def _say(self, sound: str) -> None:
        if self._shown_at and self._clock.now >= self._spoke_at + _QUIET_FOR:
            self._spoke_at = self._clock.now
            self._play.kit.play(sound)
