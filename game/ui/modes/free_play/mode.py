"""A pasted board, played as practice: no clock, no goal, and boosters for the taking."""

from game.progress.session import Session
from game.progress.trail.stock import Item
from game.rules.candy.advice import advise
from game.rules.candy.mode import FREE_PLAY, CandyState
from game.rules.candy.moves import Move
from game.rules.candy.obstacles.countdown import has_exploded
from game.rules.match3.swaps import Swap
from game.rules.modes import FREE_PLAY_TABLE
from game.ui.core.geometry import Rect
from game.ui.dialogs.sharing import with_replay_button
from game.ui.look import theme
from game.ui.look.candy_scenery import sky_at
from game.ui.play.candy.boosted import BoostedScene
from game.ui.play.candy.layout import Layout
from game.ui.play.candy.lessons import MATCHING, OBSTACLES, SPECIALS
from game.ui.play.context import Occasion
from game.ui.shell.links import HOME, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Figure
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.text import Paragraph

_TALLEST_CARD = 84
_SWAPS_WEIGHED = 12


class FreeScene(BoostedScene[CandyState, Move]):
    lessons = (MATCHING, SPECIALS, OBSTACLES)
    music = "chapter-2"
    sky = sky_at(30)

    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__(services, occasion)
        self.title.text = occasion.title or "Candy practice"
        self._moves = Figure(self.kit, "Moves", self.look)
        self.in_the_middle = (self.tray,) if self.session.moves_left is None else ()
        self.furnish((self._moves, self.score), (self._moves, self.score, *self.in_the_middle))

    def open_session(self, link: Link) -> Session[CandyState, Move]:
        table = FREE_PLAY_TABLE._replace(setup={"board": link.board})
        return Session(table, self.services.saves, self.services.new_seed, link.seed or 0)

    def place_furniture(self, places: Layout) -> None:
        goals = places.goals
        self._moves.place(places.limit)
        self.score.place(Rect(goals.x, goals.y, goals.width, min(goals.height, _TALLEST_CARD)))
        self.tray.place(places.tray)

    def stock(self, item: Item) -> None:
        return None

    def hint(self) -> Swap:
        return advise(self.state.board, among=_SWAPS_WEIGHED)

    def prompt(self) -> str:
        return "Game over" if self.session.game.is_over else "Swap candies to make a match"

    def show_game(self) -> None:
        """A board given with matches on it is seen to settle."""
        game = self.session.game
        self._moves.set(self.moves_shown)
        if "board" in game.setup and game.log == "":
            _, given, settling = FREE_PLAY.opening(game.seed, game.setup)
            if settling:
                self.score.set(0)
                self.playback.play(self.phases_for(given, settling))
                return
        super().show_game()

    def come_to_rest(self) -> None:
        self._moves.count_to(self.moves_shown)
        super().come_to_rest()
        if has_exploded(self.state.board):
            self.fanfare.explode(self.state.board, self.view.grid)

    def show_ending(self) -> None:
        kit, stage, game = self.kit, self.services.stage, self.session.game
        exploded = has_exploded(self.state.board)
        cause = (
            "A countdown bomb went off." if exploded else "No arrangement of this board has a move."
        )
        rows = (
            with_replay_button(self.services, game, FinalScore(kit, game.state.score, self.look)),
            Paragraph(kit, cause, self.look.body),
            Button(kit, "Play Again", self.restart_from_dialog, "restart", theme.PRIMARY_BUTTON),
            Button(kit, "Home", lambda: stage.go(HOME), "home"),
        )
        stage.open_dialog("Game over", rows, most_columns=1, has_close_button=False, look=self.look)
