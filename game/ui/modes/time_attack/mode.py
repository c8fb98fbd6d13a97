"""Time Attack: race a clock to a rising target."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.messages import N_, _, in_turn
from game.progress.session import Session
from game.rules.candy.advice import advise
from game.rules.match3.swaps import Swap
from game.rules.mode import Event
from game.rules.time_attack import Extended, Promoted, Timed, promoting_swap, target_of
from game.ui.boards.candy.clips import Pause
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.look.worlds import clockwork
from game.ui.modes.time_attack.cards import URGENT_SECONDS, TimeCards, promotion_in_words
from game.ui.modes.time_attack.run_clock import RunClock
from game.ui.play.candy.companion import Companion
from game.ui.play.candy.hud import CandyHud
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.parts import bomb_warnings, candy_controller
from game.ui.play.candy.rulebook import how_to_play, with_icon
from game.ui.play.coach import Coach
from game.ui.play.end_panel import Ending, against_best, online_line
from game.ui.play.listener import State
from game.ui.play.mode import PlayMode
from game.ui.play.pause import open_pause
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.picture import emblem

_CLOCK_LESSON = N_("Reach the target to refill the clock. Matches of four or more add time.")
CELEBRATION_TIME = 1.3


class TimeAttack(PlayMode):
    look, music = theme.CANDY, "time-attack"
    lessons = how_to_play((), with_icon(N_("The clock"), _CLOCK_LESSON, "candy/clock"))

    def __init__(self, play: Play) -> None:
        self._play = play
        self.opens_paused = bool(play.position.moves and play.position.clock)
        self.controller = controller = candy_controller(play, {Promoted: Pause(CELEBRATION_TIME)})
        self._board, self._run_clock = controller.board, RunClock(play)
        controller.on_swap = lambda swap: controller.try_swap(swap, self._run_clock.timed(swap))
        self._cards = cards = TimeCards(play, self._board, self._run_clock)
        self._companion = companion = Companion(play, self._board, self._game_mood)
        self.overlays = (companion.spot,)
        self.hud = hud = CandyHud(
            play, self._board, cards.meter, cards.all, [cards.best], self._place
        )
        hud.title.text, hud.level, hud.best = _("Time Attack"), 26, cards.best
        hud.world = clockwork.WORLD
        coach = Coach(play, self._board, self._hint)
        self.listeners = controller, hud, coach, self._run_clock, cards, companion

    @staticmethod
    def open_session(services: Services, link: Link) -> Session[Any, Any]:
        def new_seed() -> int:
            issued = services.online.client.take_seed() if services.online.client else None
            return services.new_seed() if issued is None else issued

        return PlayMode.open_session(services.replace(new_seed=new_seed), link)

    def prompt(self) -> str:
        run = self._play.position
        if not run.clock:
            return _("Time's up!")
        if self._play.state is State.PAUSED:
            return _("The clock is stopped")
        return _("Reach the target") if run.moves else _("The clock starts with your first move")

    def ending(self) -> Ending:
        services, session = self._play.services, self._play.session
        record, is_record = against_best(services, session)
        reached = _("You reached level {level}.", level=self._play.position.level)
        online = online_line(services, session.game)
        return Ending(
            _("Time's up!"),
            [emblem("candy/clock")],
            words=in_turn((reached, record)),
            details=lambda: online,
            has_confetti=is_record,
            mood=Mood.DANCE if is_record else Mood.SLUMP,
            sound="victory" if is_record else "",
        )

    def draw_board(self, canvas: Canvas) -> None:
        """A paused board is hidden, or pausing would be free time to think."""
        play = self._play
        if not (play.state is State.PAUSED and play.position.clock):
            self._board.draw(canvas)
        elif play.services.stage.top is play.scene:
            (x, y), side = self._board.rect.centre, self._board.rect.width
            canvas.stamp("candy/clock", x, y - side * 0.1, round(side * 0.34))
            at = Point(x, y + side * 0.17)
            canvas.text(_("Tap to go on"), at, self.look.banner, room=side * 0.8)

    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        won = sum(event.milliseconds for event in recording if isinstance(event, Extended))
        promotions = (event for event in recording if isinstance(event, Promoted))
        news = (promotion_in_words(one, self._run_clock.shown + won) for one in promotions)
        return [*self.controller.describe_move(recording), *news]

    def describe_goals(self) -> list[str]:
        run = self._play.position
        return [_("Target {score}", score=target_of(run.level)), *bomb_warnings(run.board)]

    def enact(self, move: Timed) -> None:
        self._run_clock.shown = self._play.position.clock - move.wait
        if move.swap:
            self.controller.perform(move)
        else:
            self._run_clock.spend(move.wait)

    def is_idle(self, move: Timed) -> bool:
        return move.swap is None

    def allows_early_move(self) -> bool:
        return self._run_clock.can_charge_early_move

    def take_back(self) -> bool:
        """The next screen may be slow to come."""
        self._play.scene.pause()
        return False

    def on_cue(self, event: object) -> None:
        if isinstance(event, Promoted):
            self._companion.cheer()

    def on_hide(self) -> None:
        play, run = self._play, self._play.position
        if run.moves and run.clock and play.state is not State.PAUSED:
            open_pause(play)

    def _place(self, places: CandyLayout) -> None:
        self._cards.place(places)
        self._companion.place(places)

    def _game_mood(self) -> Mood | None:
        if not (left := self._run_clock.left):
            return Mood.SLUMP
        return Mood.FRET if left <= URGENT_SECONDS * 1000 else None

    def _hint(self) -> Swap:
        return promoting_swap(self._play.position) or advise(self._play.position.board)


open_scene = partial(PlayScene, TimeAttack)
