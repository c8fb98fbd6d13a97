"""A pasted board, played as practice: no clock, no goal, and boosters for the taking."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.messages import _
from game.progress.session import Session
from game.rules.candy.advice import advise
from game.rules.candy.mode import FREE_PLAY
from game.rules.candy.obstacles.countdown import has_exploded
from game.rules.modes import FREE_PLAY_TABLE
from game.ui.boards.candy.clips import clips_of, explosion
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.look.worlds import bay
from game.ui.play.candy.boosters import Boosters
from game.ui.play.candy.companion import Companion
from game.ui.play.candy.figures import Beads, Medallion, TrayFigure, share_tray
from game.ui.play.candy.hud import CandyHud
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.parts import bomb_warnings, candy_controller
from game.ui.play.candy.rulebook import how_to_play, things_on
from game.ui.play.coach import Coach
from game.ui.play.end_panel import Ending
from game.ui.play.mode import PlayMode
from game.ui.play.scene import PlayScene
from game.ui.play.scoreboard import moves_name
from game.ui.play.state_machine import Play
from game.ui.shell.links import Link
from game.ui.shell.services import Services

_SWAPS_WEIGHED = 12


class FreePlay(PlayMode):
    look, music = theme.CANDY, "chapter-2"

    def __init__(self, play: Play) -> None:
        self._play = play
        self.controller = controller = candy_controller(play)
        board = controller.board
        coach = Coach(play, board, lambda: advise(play.position.board, among=_SWAPS_WEIGHED))
        boosters = Boosters(play, controller, coach, stock=lambda item: None)
        self._moves = Medallion(play.kit, moves_name(play))
        self._score = score = TrayFigure(play.kit, _("Score"))
        self._tray = boosters.tray
        self._beads = Beads()
        cards = self._moves, score, play.goal.bar if play.goal else self._beads
        middle = (self._tray,) if play.session.moves_left is None else ()
        self.hud = hud = CandyHud(play, board, score, cards, middle, self._place)
        hud.title.text, hud.level = play.context.title or _("Candy practice"), 30
        hud.world = bay.WORLD
        self._companion = companion = Companion(play, board)
        self.overlays = (companion.spot,)
        self.listeners = controller, hud, coach, boosters, companion

    @staticmethod
    def open_session(services: Services, link: Link) -> Session[Any, Any]:
        gravity = {} if link.gravity is None else {"gravity": link.gravity}
        table = FREE_PLAY_TABLE._replace(setup={"board": link.board, **gravity})
        return Session(table, services.saves, services.new_seed, link.seed or 0)

    @property
    def lessons(self) -> Sequence[Lesson]:
        boosters = self._tray.buttons if self.hud.middle else ()
        return how_to_play({*things_on(self._play.position.board), *boosters})

    def prompt(self) -> str:
        return _("Game over") if self._play.is_over else _("Swap candies to make a match")

    def ending(self) -> Ending:
        if has_exploded(self._play.position.board):
            cause = _("A countdown bomb went off.")
        else:
            cause = _("No arrangement of this board has a move.")
        return Ending(_("Game over"), words=cause, mood=Mood.SLUMP, most_columns=1)

    def describe_goals(self) -> list[str]:
        return bomb_warnings(self._play.position.board)

    def on_deal(self) -> None:
        """A board given with matches on it is seen to settle."""
        game = self._play.session.game
        self._moves.set(self._play.moves_shown)
        if "board" in game.setup and game.log == "":
            given, settling = FREE_PLAY.opening(game.seed, game.setup)[1:]
            if settling:
                self.hud.score.set(0)
                self._play.show(clips_of(given, settling))

    def on_rest(self) -> None:
        board = self._play.position.board
        self._moves.count_to(self._play.moves_shown)
        if has_exploded(board):
            self._play.emit(*explosion(board))

    def _place(self, places: CandyLayout) -> None:
        self._companion.place(places)
        self._moves.place(places.hud.medallion)
        if goal := self._play.goal:
            share_tray(places.hud.tray, self._score, goal.bar)
            goal.bar.channel = places.hud.channel
        else:
            self._score.place(places.hud.tray)
            self._beads.place(places.hud.channel)
        self._tray.place(places.controls.middle)


open_scene = partial(PlayScene, FreePlay)
