"""Has bots play a level, without boosters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from game.levels.campaign import MODE
from game.progress.game import Game
from game.rules.match3.recording import Shuffled
from game.rules.match3.swaps import Swap
from game.rules.trail.level import Level
from game.rules.trail.play import begin
from game.rules.trail.state import Attempt
from game.tools.bots import BOTS, dice_for
from game.tools.levels.files import LevelFile

T = TypeVar("T")


class Trial(NamedTuple):
    end: Attempt
    was_shuffled: bool
    # The last move, and the position that it was made in.
    last: tuple[Attempt, Swap] | None

    @property
    def is_won(self) -> bool:
        return self.end.outcome == "won"


def trials(level: Level, bot: str, seeds: Iterable[int]) -> Iterator[Trial]:
    for seed in seeds:
        game = Game(MODE, {}, seed, begin(0, level, seed), log=None)
        dice, was_shuffled, last = dice_for(seed), False, None
        while game.state.outcome == "playing":
            last = game.state, BOTS[bot](game, dice)
            game, recording = game.play(last[1])
            was_shuffled |= isinstance(recording[-1], Shuffled)
        yield Trial(game.state, was_shuffled, last)


def on_all_cores(work: Callable[[LevelFile], T], files: Sequence[LevelFile], verb: str) -> list[T]:
    with ProcessPoolExecutor() as pool:
        try:
            results = pool.map(work, files)
            return list(tqdm(results, verb, len(files), unit="level", mininterval=1, leave=False))
        finally:
            pool.shutdown(cancel_futures=True)
