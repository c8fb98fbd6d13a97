"""A level of the Candy Trail: its goals, boosters, lesson and ending."""

import zlib
from collections.abc import Sequence
from functools import partial
from typing import cast

from game.levels.campaign import MODE
from game.levels.chapters import LEVEL_NUMBERS, chapter_of
from game.messages import N_, _, translated
from game.progress.trail.session import TrailSession
from game.rules.candy.advice import advise
from game.rules.match3.swaps import Swap
from game.rules.trail.advice import judge_for
from game.rules.trail.level import CUSTOM
from game.rules.trail.play import Rescued, Won
from game.ui.boards.candy.clips import Pause
from game.ui.core.canvas import Canvas
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.look.worlds.catalogue import world_of
from game.ui.look.worlds.storm import STORM
from game.ui.modes.trail.booster_guide import BoosterGuide
from game.ui.modes.trail.cards import LevelCards
from game.ui.modes.trail.finish import Finish
from game.ui.modes.trail.gift_offer import GiftOffer
from game.ui.modes.trail.goals import goals_in_words
from game.ui.modes.trail.intro import Intro, things_in
from game.ui.modes.trail.losing import Losing, in_place_of
from game.ui.modes.trail.winning import map_button, win_ending
from game.ui.modes.trail.words import head_start_in_words
from game.ui.play.candy.boosters import Boosters
from game.ui.play.candy.companion import Companion
from game.ui.play.candy.hud import CandyHud
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.parts import bomb_warnings, candy_controller
from game.ui.play.candy.rulebook import how_to_play, with_icon
from game.ui.play.coach import Coach
from game.ui.play.end_panel import Ending
from game.ui.play.mode import PlayMode
from game.ui.play.narration import moves_left_in_words
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play
from game.ui.shell.links import MAP, Link
from game.ui.shell.registry import TERRAIN
from game.ui.shell.services import Services
from game.ui.widgets.button import Button

_GOAL_LESSON = with_icon(
    N_("Goals"),
    N_("Meet every goal before your moves run out. Moves to spare earn stars."),
    "star/full",
)
# Any longer and it would shrink too far to be read.
_LONGEST_PROMPT = 42
_WIN_DELAY = 0.2
# A player's level may have so many specials that weighing every swap would stop the page.
_MOST_SPECIALS_WEIGHED, _SWAPS_WEIGHED = 12, 3
_PAUSES: dict[type, Pause] = {
    Won: Pause(theme.BANNER_TIME / 2, takes_board=True),
    Rescued: Pause(theme.BUMP_TIME),
}


class Trail(PlayMode):
    look, parent = theme.CANDY, MAP
    hud: CandyHud

    def __init__(self, play: Play) -> None:
        self._play, self._session = play, cast(TrailSession, play.session)
        self.controller = controller = candy_controller(play, _PAUSES)
        self._board = controller.board
        coach = Coach(play, self._board, self._hint)
        boosters = Boosters(
            play, controller, coach, self._session.stock, self._session.locked_until
        )
        self._companion = companion = Companion(play, self._board, self._game_mood)
        guide = BoosterGuide(play, self._board, boosters, coach, companion)
        self._intro = Intro(play, self._session, self._board, guide, companion)
        coach.is_new_player = self._intro.points_the_way
        self._tray, self._losing = boosters.tray, Losing(play, self._session, boosters.tray)
        self._cards = cards = LevelCards(play, self._board)
        self.hud = CandyHud(play, self._board, cards.meter, cards.all, (), self._place)
        self._footer = [play.context.footer] if play.context.footer else []
        self.hud.widgets = (*cards.all, self._tray, self._losing.decide, *self._footer, play.status)
        self.overlays = companion.spot, self._intro.lesson, guide.card
        self._finish = Finish(play)
        others = guide, self._intro, GiftOffer(play, self._session), self._finish
        self.listeners = (
            controller,
            self.hud,
            coach,
            self._losing,
            boosters,
            cards,
            *others,
            companion,
        )
        self._follow_level()

    @staticmethod
    def open_session(services: Services, link: Link) -> TrailSession:
        is_relaxed, today = partial(services.kit.settings.is_on, "relaxed"), services.calendar.today
        return TrailSession(
            services.saves, services.new_seed, is_relaxed, link.level, link.seed, today
        )

    @property
    def lessons(self) -> Sequence[Lesson]:
        held = () if self._session.is_practice else self._tray.buttons
        boosters = {item for item in held if not self._session.locked_until(item)}
        return how_to_play(things_in(self._play.position) | boosters, _GOAL_LESSON)

    def prompt(self) -> str:
        attempt = self._play.position
        if lesson := self._intro.words:
            return lesson
        if self._losing.decide.is_visible:
            return _("A Rescue plays on from here")
        if attempt.outcome != "playing":
            return _("Level complete!") if attempt.outcome == "won" else _("Level lost")
        if displaced := self._session.displaces:
            return _("A move here ends your attempt at level {level}", level=displaced.number)
        words = goals_in_words(attempt.wanted)
        words = words if len(words) <= _LONGEST_PROMPT else _("Meet every goal")
        return head_start_in_words(self._session.head_start) or words

    def ending(self) -> Ending:
        if self._play.position.outcome == "won":
            return win_ending(self._play, self._session)
        return self._losing.ending()._replace(sound="defeat")

    def ending_delay(self) -> float:
        return _WIN_DELAY if self._finish.has_just_won else super().ending_delay()

    def address(self, link: Link) -> Link:
        return link._replace(level=self._play.position.number or None)

    def pause_buttons(self) -> Sequence[Button]:
        own = self._play.context.pause_buttons
        return own() if own else [map_button(self._play.services)]

    def draw_board(self, canvas: Canvas) -> None:
        self._board.draw(canvas)
        self._intro.draw_over_board(canvas)

    def describe_goals(self) -> list[str]:
        attempt = self._play.position
        if attempt.outcome != "playing":
            return []
        moves = "" if attempt.is_relaxed else moves_left_in_words(attempt.moves_left)
        return [goals_in_words(attempt.wanted), moves, *bomb_warnings(attempt.board)]

    def allows_move(self) -> bool:
        return self._losing.allows_move()

    def take_restart(self) -> bool:
        self._losing.restart()
        return True

    def on_deal(self) -> None:
        self._follow_level()
        self._play.scene.music = self.music
        self._play.scene.lay_out_again()
        self._intro.begin()

    def on_cue(self, event: object) -> None:
        if isinstance(event, Rescued):
            self._companion.cheer()

    def on_input(self) -> None:
        if self._cards.is_rushing:
            self._play.interrupt()
            self._play.rest()
        elif self._intro.dismiss():
            self._play.show_prompt()

    def on_open(self) -> None:
        """Relaxed mode takes effect at once, if there is nothing to lose by it."""
        is_wanted = self._play.kit.settings.is_on("relaxed")
        is_open = self._session.is_untouched and not self._play.context.session
        if is_open and self._play.position.is_relaxed != is_wanted:
            self._losing.start_again()

    def on_resume(self) -> None:
        self.on_open()

    def _game_mood(self) -> Mood | None:
        """The rules are ahead of the board, so it must not give the outcome away."""
        attempt, is_shown = self._play.position, not self._board.is_busy
        if attempt.outcome == "won" and (is_shown or self._cards.is_rushing):
            return Mood.DANCE
        if attempt.outcome != "playing" and is_shown:
            return Mood.SLUMP
        return Mood.FRET if self._cards.is_short_of_moves else None

    def _hint(self) -> Swap:
        attempt = self._play.position
        specials = sum(piece.is_special for piece in attempt.board.pieces.values())
        if attempt.number == CUSTOM and specials > _MOST_SPECIALS_WEIGHED:
            return advise(attempt.board, judge_for(attempt), among=_SWAPS_WEIGHED)
        return self._intro.move_in_lesson() or MODE.hint(attempt)

    def _place(self, places: CandyLayout) -> None:
        self._cards.place(places)
        self._companion.place(places)
        self._tray.place(places.controls.middle)
        self._losing.place(places.controls.middle)
        self._intro.place(places)
        for widget in self._footer:
            widget.place(in_place_of(places.controls.middle))

    def _follow_level(self) -> None:
        """Another tab or an import may have put a different level here."""
        number, level = self._play.position.number, self._play.position.level
        self.hud.title.text = _("{number}. {name}", number=number, name=translated(level.name))
        self.hud.short_title = _("Level {number}", number=number)
        if number == CUSTOM:
            self.hud.title.text, self.hud.short_title = level.name, ""
            # Its name picks its scenery, so that a friend sees what its maker saw.
            number = LEVEL_NUMBERS[zlib.crc32(level.name.encode()) % len(LEVEL_NUMBERS)]
        self.hud.level, self.hud.has_exits = number, "ingredients" in level.goals
        things = things_in(self._play.position)
        self.hud.terrain = tuple(sheet for sheet in TERRAIN if TERRAIN[sheet] & things)
        self.hud.hard_tag.is_visible = level.is_hard
        self.hud.world, self.hud.weather = world_of(number), STORM if level.is_hard else None
        self.music = f"chapter-{chapter_of(number)}"


open_scene = partial(PlayScene, Trail)
