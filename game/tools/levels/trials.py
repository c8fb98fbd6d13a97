"""Has bots play a level, without boosters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

from game.progress.trials import Trial, play_trial
from game.rules.trail.level import Level
from game.tools.bots import BOTS
from game.tools.levels.files import LevelFile

T = TypeVar("T")


def trials(level: Level, bot: str, seeds: Iterable[int]) -> Iterator[Trial]:
    for seed in seeds:
        yield from filter(None, play_trial(level, seed, lambda *now: iter([BOTS[bot](*now)])))


def on_all_cores(work: Callable[[LevelFile], T], files: Sequence[LevelFile], verb: str) -> list[T]:
    with ProcessPoolExecutor() as pool:
        try:
            results = pool.map(work, files)
            return list(tqdm(results, verb, len(files), unit="level", mininterval=1, leave=False))
        finally:
            pool.shutdown(cancel_futures=True)
