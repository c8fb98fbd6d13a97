"""A Trail level's screen: joins the attempt to its goals, moves, stars, lesson and ending."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from types import MappingProxyType

from game.levels.campaign import MODE
from game.levels.chapters import chapter_of
from game.progress.rewards.forfeit import is_attempt_undecided
from game.progress.trail.news import News, news_of_loss
from game.progress.trail.session import TrailSession
from game.progress.trail.stock import Item
from game.rules.match3.swaps import Swap
from game.rules.trail.play import Move, Rescued, Won
from game.rules.trail.state import Attempt
from game.ui.boards.candy.blasting import Blasting
from game.ui.boards.candy.phases import Altering, Interlude
from game.ui.boards.match3.phases import Phase, Swapping
from game.ui.core.announcer import counted
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.look.candy_scenery import sky_at
from game.ui.modes.trail import panels
from game.ui.modes.trail.exits import draw_exits
from game.ui.modes.trail.goal_counter import Tracker
from game.ui.modes.trail.goals import goals_in_words
from game.ui.modes.trail.intro import Greeter
from game.ui.modes.trail.news import head_start_in_words
from game.ui.play.candy.boosted import BoostedScene
from game.ui.play.candy.layout import Layout
from game.ui.play.candy.lessons import MATCHING, SPECIALS, draw_icon
from game.ui.play.candy.meter import Meter
from game.ui.play.context import Occasion
from game.ui.shell.links import MAP, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Figure

_GOAL_LESSON = Lesson(
    "Meet every goal before your moves run out. Moves to spare earn stars.",
    partial(draw_icon, "star/full"),
)
_FEW_MOVES = 5
# Any longer and it would shrink too far to be read.
_LONGEST_PROMPT = 42
# How far past the third star the bar runs.
_BAR_OVERRUN = 1.06
_DECIDE_SIZE = (190, 54)


class LevelScene(BoostedScene[Attempt, Move]):
    lessons = (MATCHING, SPECIALS, _GOAL_LESSON)
    parent = MAP
    interludes = MappingProxyType({Won: theme.BANNER_TIME, Rescued: theme.BUMP_TIME})
    session: TrailSession

    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__(services, occasion)
        kit = self.kit
        self.score = self._meter = Meter(kit)
        self._moves = Figure(kit, "Moves", self.look)
        self._tracker = Tracker(kit, self.effects, self.fanfare.script)
        self._greeter = Greeter(services, self.state.level)
        self._viewport: Viewport | None = None
        self._is_rushing = False
        # In the tray's place while the player looks at a lost board.
        self._decide = Button(kit, "Decide", self._open_loss, "play", theme.PRIMARY_BUTTON)
        self._set_looking(False)
        cards = (self._moves, self._tracker.goals, self._meter)
        self.furnish(cards, (*cards, self.tray, self._decide))
        self.children = (*self.children, self._greeter.lesson)
        self._dress()

    @property
    def link(self) -> Link:
        return super().link._replace(level=self.state.number)

    @property
    def is_new_player(self) -> bool:
        return self._greeter.points_the_way(self.state) and not self.occasion.is_watched

    @property
    def keeps_best(self) -> bool:
        return False

    @property
    def _moves_on_card(self) -> int:
        return self.state.moves if self.state.is_relaxed else self.state.moves_left

    def open_session(self, link: Link) -> TrailSession:
        saves, host = self.services.saves, self.services
        is_relaxed = partial(self.kit.settings.is_on, "relaxed")
        return TrailSession(
            saves, host.new_seed, is_relaxed, link.level, link.seed, host.calendar.today
        )

    def stock(self, item: Item) -> int:
        return self.session.stock(item)

    def hint(self) -> Swap:
        return self._greeter.move_in_lesson(self.state) or MODE.hint(self.state)

    def prompt(self) -> str:
        if self._greeter.lesson.is_visible:
            return self.state.level.lesson
        if self._decide.is_visible:
            return "A Rescue plays on from here"
        if self.state.outcome != "playing":
            return "Level complete!" if self.state.outcome == "won" else "Level lost"
        if displaced := self.session.displaces:
            return f"A move here ends your attempt at level {displaced.number}"
        if gifts := head_start_in_words(self.session.head_start):
            return gifts
        words = goals_in_words(self.state.wanted)
        return words if len(words) <= _LONGEST_PROMPT else "Meet every goal"

    def outlook(self) -> list[str]:
        attempt = self.state
        if attempt.outcome != "playing":
            return []
        moves = "" if attempt.is_relaxed else f"{counted(attempt.moves_left, 'move')} left"
        return [goals_in_words(attempt.wanted), moves, *super().outlook()]

    def layout(self, viewport: Viewport) -> None:
        self._viewport = viewport
        super().layout(viewport)

    def place_furniture(self, places: Layout) -> None:
        self._moves.place(places.limit)
        self._tracker.goals.place(places.goals)
        self._meter.place(places.meter)
        self.tray.place(places.tray)
        width, height = _DECIDE_SIZE
        self._decide.place(Rect.around(places.tray.centre, min(width, places.tray.width), height))
        self._greeter.place(places, self.rect)

    def perform(self, move: Move) -> None:
        session = self.session
        if session.displaces and session.is_costly_to_leave:
            give_up = partial(self.close_dialog, self._give_up_displaced)
            panels.ask_before_displacing(self.services, session, session.displaces.number, give_up)
        else:
            super().perform(move)

    def show_game(self) -> None:
        self._set_looking(False)
        self._dress()
        if self._viewport:
            self.layout(self._viewport)
        self._greeter.withdraw()
        if self.session.is_untouched and not self.occasion.is_watched:
            self._greeter.greet(self.state)
        super().show_game()

    def notice_input(self) -> None:
        if self._is_rushing:
            self.interrupt()
            self.come_to_rest()
        elif self._greeter.dismiss():
            self.status_line.rest_on(self.prompt())

    def begin_phase(self, phase: Phase) -> None:
        super().begin_phase(phase)
        if isinstance(phase, Swapping):
            self._show_moves()
        elif isinstance(phase, Blasting):
            self._tracker.follow(phase, self.view.grid)
        elif isinstance(phase, Altering) and phase.step.cause == "rush":
            self._spend_moves_on(phase)
        elif isinstance(phase, Interlude):
            (self._begin_rush if isinstance(phase.event, Won) else self._be_rescued)()

    def come_to_rest(self) -> None:
        was_busy, self._is_rushing = self._tracker.is_following, False
        self._tracker.catch_up(self.state.wanted)
        self._show_moves()
        if self.state.outcome == "won":
            self._meter.stars = self._star_marks(first=0)
            self._moves.set(self.state.moves if self.state.is_relaxed else 0)
        elif self.state.outcome == "bombed" and was_busy:
            self.fanfare.explode(self.state.board, self.view.grid)
        super().come_to_rest()

    def enter(self) -> None:
        super().enter()
        self._follow_relaxed_switch()

    def pause(self) -> None:
        super().pause()
        if self.state.outcome not in ("playing", "won") and not self.has_shown_ending:
            # The player may be leaving, and so never see the panel that says this.
            self._tell(self.session.news)

    def resume(self) -> None:
        super().resume()
        self._follow_relaxed_switch()

    def back(self) -> None:
        if self._decide.is_visible:
            self._open_loss()
        else:
            super().back()

    def restart(self) -> None:
        if self._decide.is_visible:
            self._open_loss()
        elif self.session.game.is_over and not self.has_shown_ending:
            # The player cannot know yet what a restart would throw away.
            self.interrupt()
            self.come_to_rest()
        elif self.session.is_untouched or self.session.game.is_over:
            self._start_again()
        else:
            again = partial(self.close_dialog, self._start_again)
            panels.ask_before_restart(self.services, self.session, again)

    def pause_buttons(self) -> Sequence[Button]:
        return [panels.map_button(self.services)]

    def show_ending(self) -> None:
        if self.state.outcome == "won":
            panels.open_win(self.services, self.session, self.restart_from_dialog)
        else:
            self._open_loss()
            self.kit.play("defeat")

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        self._greeter.draw(canvas, self.view.grid, self.state.board)

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        if "ingredients" in self.state.level.goals:
            draw_exits(canvas, self.view.grid, self.state.board)

    def _dress(self) -> None:
        """Another tab or an import may have put a different level here."""
        attempt = self.state
        self.title.text = f"{attempt.number}. {attempt.level.name}"
        self.sky, self.music = sky_at(attempt.number), f"chapter-{chapter_of(attempt.number)}"
        self._tracker.show(attempt.wanted)
        self._meter.span = 0, attempt.level.stars[-1] * _BAR_OVERRUN
        self._meter.stars = self._star_marks(first=inf)
        self._moves.set(self._moves_on_card)

    def _star_marks(self, first: float) -> list[tuple[float, float]]:
        """The first star is for the win itself, whatever the score."""
        two, three = self.state.level.stars
        marks = [(two / 2, first), (two, two), (three, three)]
        return marks[:1] if self.state.is_relaxed else marks

    def _show_moves(self) -> None:
        attempt = self.state
        is_short = not attempt.is_relaxed and attempt.moves_left <= _FEW_MOVES
        self._moves.font = self.look.record if is_short else self.look.figure
        self._moves.count_to(self._moves_on_card)

    def _begin_rush(self) -> None:
        self._is_rushing = True
        self._meter.stars = self._star_marks(first=0)
        self.kit.play("rush")
        self.effects.announce("Sugar Rush!", self.view.rect)
        self.status_line.rest_on("Sugar Rush! Tap to skip", at_once=True)

    def _spend_moves_on(self, phase: Altering) -> None:
        left, cells = self._moves.value, phase.step.changed
        for place in range(1, len(cells) + 1):
            lowered = partial(self._moves.set, left - left * place // len(cells))
            self.fanfare.script.at(phase.pace * (place - 1), lowered)

    def _be_rescued(self) -> None:
        self.kit.play("rescue")
        self._show_moves()
        self.effects.announce("Rescued!", self.view.rect)
        self.kit.announcer.say("Rescued!", *self.outlook())
        self.effects.sparkle(self._moves.rect, count=8, size=34)

    def _open_loss(self) -> None:
        self._set_looking(False)
        actions = panels.LossActions(
            rescue=partial(self.close_dialog, self._rescue),
            see_board=partial(self.close_dialog, self._see_board),
            retry=self.restart_from_dialog,
            give_up=partial(self._telling_the_cost, self.session.give_up),
        )
        panels.open_loss(self.services, self.session, actions)

    def _rescue(self) -> None:
        if (rescue := self.session.rescue) is not None:
            self.perform(rescue)
        else:
            self._open_loss()

    def _see_board(self) -> None:
        self._set_looking(True)
        self.focus = self._decide
        self.status_line.rest_on(self.prompt(), at_once=True)
        self.kit.announcer.say(self.prompt())

    def _set_looking(self, is_looking: bool) -> None:
        self._decide.is_visible = is_looking
        self.tray.is_visible = not (is_looking or self.session.is_practice)

    def _give_up_displaced(self) -> None:
        self._telling_the_cost(self.session.give_up_displaced)
        self.status_line.rest_on(self.prompt())

    def _telling_the_cost(self, give_up: Callable[[], None]) -> None:
        saves = self.services.saves
        before = saves.profile
        give_up()
        if is_attempt_undecided(before) and not is_attempt_undecided(saves.profile):
            self._tell(news_of_loss(before, saves.profile))

    def _tell(self, news: News) -> None:
        for line in news.lines:
            self.services.stage.notices.add(line.text)

    def _follow_relaxed_switch(self) -> None:
        """It takes effect at once, if there is nothing to lose by it."""
        is_wanted = self.kit.settings.is_on("relaxed")
        is_open = self.session.is_untouched and not self.occasion.session
        if is_open and self.state.is_relaxed != is_wanted:
            self._start_again()

    def _start_again(self) -> None:
        self.interrupt()
        self._telling_the_cost(self.session.restart)
        self.session.confirm_restart()
        self.kit.play("deal")
        self.present()
        self.kit.announcer.say("New board", *self.outlook())
