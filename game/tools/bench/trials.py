"""Timings that a checkout takes with its own code, so this uses only public names.

It is run as a script, with a trial's name and its arguments, and prints the result as JSON.
"""

import json
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from time import process_time
from typing import Any

from game.progress.daily_session import DailySession
from game.progress.rewards.dates import day_of
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.session import TrailSession
from game.rules.dice import Dice
from game.rules.modes import DAILY, TABLES, TRAIL, mode_named
from game.rules.undo import UNDO

_RULES_MOVES = 4000
_SAVED_MOVES = 400


class _Storage:
    """Text is copied as it is written, as it is on the way to a file or to the browser."""

    def __init__(self, items: dict[str, str]) -> None:
        self._items = items

    def read(self, key: str) -> str | None:
        return self._items.get(key)

    def write(self, key: str, text: str) -> None:
        text.encode("utf-16")
        self._items[key] = text

    def remove(self, key: str) -> None:
        self._items.pop(key, None)


def moves_a_second(name: str, setup: str = "{}") -> float:
    mode = mode_named(name)
    state, dice = mode.start(1, json.loads(setup)), Dice(2)
    began = process_time()
    for _ in range(_RULES_MOVES):
        state, _recording = mode.apply(state, dice.choice(mode.legal_moves(state)))
    return _RULES_MOVES / (process_time() - began)


def seconds_a_move(table: str, today: str, *storages: str) -> list[dict[str, list[float]]]:
    """For each file of stored items: the moves that a game goes on from, and those that end one."""
    players = [_Player(table, today, json.loads(Path(file).read_bytes())) for file in storages]
    for _ in range(_SAVED_MOVES):
        for player in players:
            player.move()
    return [player.seconds for player in players]


def _exit_on_notice(notice: str) -> None:
    """Any other notice means that a save went wrong, and would not be timed."""
    if not notice.startswith("Mission done"):
        sys.exit(notice)


class _Player:
    def __init__(self, table: str, today: str, items: dict[str, str]) -> None:
        self.seconds: dict[str, list[float]] = {"ordinary": [], "last": []}
        self._saves = Saves(_Storage(items), _exit_on_notice)
        self._table = next(one for one in TABLES if one.key == table)
        self._today = lambda: today
        self._seeds, self._days, self._dice = count(1), count(day_of(today)), Dice(1)
        self._session = self._opened()

    def move(self) -> None:
        if self._session.game.is_over:
            self._start_again()
        session = self._session
        legal = session.mode.legal_moves(session.game.state)
        move = self._dice.choice([one for one in legal if one is not UNDO])
        began = process_time()
        # The app looks for another tab's save as a finger lands, and as it lifts.
        self._saves.refresh()
        session.play(move)
        self._saves.refresh()
        spent = process_time() - began
        self.seconds["last" if session.game.is_over else "ordinary"].append(spent)

    def _start_again(self) -> None:
        if self._table.mode == DAILY:
            self._session = self._opened()
        else:
            self._session.restart()

    def _opened(self) -> Session[Any, Any]:
        saves, new_seed = self._saves, self._seeds.__next__
        if self._table.mode == TRAIL:
            return TrailSession(saves, new_seed, lambda: False, 1, today=self._today)
        if self._table.mode == DAILY:
            return DailySession(saves, next(self._days))
        return Session(self._table, saves, new_seed, today=self._today)


if __name__ == "__main__":
    trials: dict[str, Callable[..., object]] = {"rules": moves_a_second, "saves": seconds_a_move}
    print(json.dumps(trials[sys.argv[1]](*sys.argv[2:])))
