"""What bots make of the modes. Seeded, so the figures are the same on every machine."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import Any

from game.progress.game import Game
from game.rules.modes import Table, mode_named, table_for
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import Figure
from game.tools.bots import BOTS, play_out

_GAMES = 100
_MOST_DROPS = 20_000
_MOST_PLACEMENTS = 1000


def measure(_: Bench) -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        for bot in ("lookahead", "random"):
            lengths = list(pool.map(partial(drops_to_the_end, bot), range(_GAMES)))
            ended = [length for length in lengths if length]
            yield Figure(
                f"Drop, {bot} bot: games that ended", len(ended), f"of {_GAMES}", None, _GAMES
            )
            yield Figure(f"Drop, {bot} bot: median game", median(ended), "drops")
            yield Figure(f"Drop, {bot} bot: longest game", max(ended), "drops")
        for table in (table_for("gem11", shape) for shape in ("hexagon", "square")):
            for bot, most, least in (("lookahead", None, 1), ("random", 0, None)):
                games = pool.map(partial(moves_to_gem_11, table, bot), range(_GAMES))
                wins, name = list(filter(None, games)), f"Gem 11 {table.shape}, {bot} bot"
                yield Figure(f"{name}: wins", len(wins), f"of {_GAMES}", most, least)
                if wins:
                    yield Figure(f"{name}: median win", median(wins), "moves")
        for bot in ("lookahead", "casual", "random"):
            yield from _runs(
                bot, list(pool.map(partial(minutes_of_time_attack, bot), range(_GAMES)))
            )


def _runs(bot: str, runs: list[float | None]) -> Iterator[Figure]:
    ended, name = [minutes for minutes in runs if minutes], f"Time Attack, {bot} bot"
    yield Figure(f"{name}: runs that ended", len(ended), f"of {_GAMES}", None, _GAMES)
    yield Figure(f"{name}: median run", median(ended), "minutes", 6, 3)
    within = sum(3 <= minutes <= 6 for minutes in ended)
    yield Figure(f"{name}: runs of 3 to 6 minutes", within, f"of {_GAMES}")
    yield Figure(f"{name}: shortest run", min(ended), "minutes")
    yield Figure(f"{name}: longest run", max(ended), "minutes")


def minutes_of_time_attack(bot: str, seed: int) -> float | None:
    """On the game's clock, which stands still while pieces resolve."""
    game = play_out(Game.start(mode_named("time"), seed), BOTS[bot], _MOST_PLACEMENTS)
    moves = (game.log or "").split(",")[:-1]
    return sum(game.mode.parse_move(move).wait for move in moves) / 60_000 if game.is_over else None


def drops_to_the_end(bot: str, seed: int) -> int | None:
    game = play_out(Game.start(mode_named("drop"), seed), BOTS[bot], _MOST_DROPS)
    return game.state.moves if game.is_over else None


def moves_to_gem_11(table: Table, bot: str, seed: int) -> int | None:
    def has_won(game: Game[Any, Any]) -> bool:
        return bool(game.state.now.has_won)

    start = Game.start(mode_named(table.mode), seed, table.setup)
    game = play_out(start, BOTS[bot], _MOST_PLACEMENTS, until=has_won)
    return game.state.moves if has_won(game) else None
