"""The level on screen. A move, what it spends and the stars it wins are saved as one write."""

from collections.abc import Callable, Sequence

from game.levels.campaign import MODE
from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.standing import best_on, next_level, with_win
from game.progress.trail.stock import Item, stock_of, with_one_spent
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.errors import IllegalMoveError, RefusedError
from game.rules.mode import Event
from game.rules.modes import TRAIL, table_for
from game.rules.trail.play import Move, Rescue
from game.rules.trail.state import Attempt

_ITEMS: dict[type, Item] = {Hammer: "smash", FreeSwap: "swap", Shuffle: "mix", Rescue: "rescue"}


class TrailSession(Session[Attempt, Move]):
    """With no `level` it resumes the attempt under way, or starts the furthest level."""

    def __init__(
        self,
        saves: Saves,
        new_seed: Callable[[], int],
        is_relaxed: Callable[[], bool],
        level: int | None = None,
        practice_seed: int | None = None,
    ) -> None:
        furthest = next_level(saves.profile)
        if level is not None and level > furthest:
            raise RefusedError(f"level {level} is locked until level {level - 1} is won")
        self._asked_for = level
        self._level = level or (furthest if practice_seed is None else 1)
        self._is_relaxed = is_relaxed
        self._spending: Item | None = None
        # Another level's attempt, which stays saved until this one has a move in it.
        self.displaces: Attempt | None = None
        super().__init__(table_for(TRAIL), saves, new_seed, practice_seed)

    @property
    def best(self) -> int:
        return best_on(self._saves.profile, self._level)

    @property
    def is_untouched(self) -> bool:
        return self.game.log == ""

    def stock(self, item: Item) -> int:
        return 0 if self.is_practice else stock_of(self._saves.profile, item)

    def play(self, move: Move) -> Sequence[Event]:
        item = _ITEMS.get(type(move))
        if item and not self.stock(item):
            raise IllegalMoveError(f"{move}: there is no {item} left")
        self._spending = item
        try:
            return super().play(move)
        finally:
            self._spending = None

    def resume(self) -> None:
        self.displaces = None
        super().resume()
        self._level, self._asked_for = self.game.state.number, None

    def _resumable(self, stored: Game[Attempt, Move]) -> bool:
        attempt = stored.state
        is_live = attempt.outcome == "playing" or attempt.can_be_rescued
        if self._asked_for not in (None, attempt.number):
            self.displaces = attempt if attempt.outcome == "playing" and stored.log != "" else None
            return False
        # An ended attempt is shown again only by the address that a reload would keep.
        return is_live or self._asked_for is not None

    def _new_game(self) -> Game[Attempt, Move]:
        seed = self._new_seed() if self.practice_seed is None else self.practice_seed
        return Game.start(self.mode, seed, MODE.setup_for(self._level, self._is_relaxed()))

    def _keep(self, game: Game[Attempt, Move]) -> None:
        if self.displaces and game.log == "":
            self.game, self._stored = game, self._saves.profile.game(TRAIL)
        else:
            self.displaces = None
            super()._keep(game)

    def _recorded_in(self, profile: Profile) -> Profile:
        attempt, profile = self.game.state, profile.with_game(TRAIL, self._stored)
        if self._spending:
            profile = with_one_spent(profile, self._spending, self._saves.device(self._new_seed))
        if attempt.outcome == "won":
            score = 0 if attempt.is_relaxed else attempt.score
            profile = with_win(profile, attempt.number, attempt.stars, score)
        return profile
