"""The work and the rate of frames, and the delay before a touch shows."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile
from typing import Any

from playwright.sync_api import Locator

from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.ranks.entries import MAX_ENTRIES
from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.rules.candy.text import parse_candy_board
from game.rules.cascade import MODE, CascadeState
from game.rules.match3.dealing import is_playable
from game.rules.match3.swaps import Swap, parse_swap
from game.rules.modes import mode_named, table_for
from game.rules.time_attack import Timed
from game.tools.bench.figures import Bench, Figure, percentile, throttle_cpu
from game.tools.sample_ranks import sample_entries
from game.tools.visitor import Visitor
from game.ui.shell.registry import MODES

_SEEDS_SEARCHED = 1500
_MOVES_SEARCHED = 400
_BOARDS_SEARCHED = 100
_RUNS = 3
_FLICKS = 12
_TOUCHES = 20
# What a count over a few seconds can tell from 60.
_FULL_RATE = 59.0

Frames = list[dict[str, float]]


def measure(bench: Bench) -> Iterator[Figure]:
    game, move = _largest_cascade()
    runs = [_through_move(bench, game, move, slowdown=1) for _ in range(_RUNS)]
    yield from _smoothness("Largest cascade", runs)
    slowed = [_through_move(bench, game, move, slowdown=4) for _ in range(_RUNS)]
    yield Figure(
        "Largest cascade, CPU 4x slower: script a frame, p99", _p99(slowed, "script"), "ms", 16
    )
    yield Figure("The same with software drawing, p99", _p99(slowed, "total"), "ms")
    for mode in ("drop", "gem11"):
        chain = _longest_chain(mode)
        runs = [_through_move(bench, *chain, slowdown=1) for _ in range(_RUNS)]
        yield from _smoothness(f"{MODES[mode].title}'s longest chain", runs)
    for name, partner in (("Bomb + bomb", "*"), ("Bomb + striped", "A-")):
        combination = _largest_combination(partner)
        runs = [_through_move(bench, *combination, slowdown=1) for _ in range(_RUNS)]
        yield from _smoothness(name, runs)
    yield from _smoothness("Scrolling the map", [_scrolling_the_map(bench)])
    with _watching(bench, "") as visitor:
        yield from _smoothness("Home", [_during(visitor, 4)])
    for count in (10, MAX_ENTRIES):
        yield from _smoothness(
            f"Scrolling Ranks, {count:,} entries", [_scrolling_ranks(bench, count)]
        )
    yield Figure("Touch to painted response, worst of 20", _slowest_response(bench, game), "ms", 50)

    with _watching(bench, "?mode=cascade") as visitor:
        visitor.set_hidden(True)
        yield Figure("Frames while hidden", len(_during(visitor, 2)), "", 0)
    with _watching(bench, "?mode=cascade", reduced_motion="reduce") as visitor:
        yield Figure("Frames at rest under reduced motion", len(_during(visitor, 2)), "", 0)


def _largest_cascade() -> tuple[Game[CascadeState, Swap], Swap]:
    games = (Game.start(MODE, seed) for seed in range(_SEEDS_SEARCHED))
    openings = ((game, move) for game in games for move in MODE.legal_moves(game.state))
    return max(openings, key=lambda opening: MODE.apply(opening[0].state, opening[1])[0].score)


def _largest_combination(partner: str) -> tuple[Game[Any, Any], Swap]:
    """In Time Attack, so that the move is saved too: the highest-scoring of many boards."""
    swap, mode = parse_swap("d4-e4"), mode_named("time")
    pair = dict(zip(swap, parse_candy_board(f"* {partner}").pieces.values(), strict=True))
    games = [Game.start(mode, seed) for seed in range(_BOARDS_SEARCHED)]
    planted = (game.state._replace(board=game.state.board.with_pieces(pair)) for game in games)
    states = [state for state in planted if is_playable(state.board)]
    best = max(states, key=lambda state: mode.apply(state, Timed(0, swap))[0].score)
    return games[0]._replace(state=best, log=None), swap


def _longest_chain(mode: str) -> tuple[Game[Any, Any], Any]:
    """In the first few hundred moves of a bot's game."""
    game, moments = Game.start(mode_named(mode), 1, table_for(mode).setup), []
    for _ in range(_MOVES_SEARCHED):
        move = game.mode.hint(game.state)
        after, recording = game.play(move)
        moments.append((len(recording), game, move))
        game = after
    return max(moments, key=lambda moment: moment[0])[1:]


@contextmanager
def _watching(
    bench: Bench, query: str, game: Game[Any, Any] | None = None, **options: Any
) -> Iterator[Visitor]:
    with bench.visitor(game, **options) as visitor:
        visitor.watch_frames()
        visitor.open(f"{bench.url}game/{query}")
        visitor.page.wait_for_timeout(2000)
        yield visitor


def _through_move(bench: Bench, game: Game[Any, Any], move: object, slowdown: int) -> Frames:
    with _watching(bench, f"?mode={game.mode.name}", game) as visitor:
        throttle_cpu(visitor, slowdown)
        with visitor.until_settled():
            visitor.play(move)
        return list(dropwhile(lambda frame: not frame["isAnswer"], visitor.take_frames()))


def _scrolling_ranks(bench: Bench, count: int) -> Frames:
    state = bench.storage({RANKS_KEY: write_ranks(sample_entries(count))})
    # Short enough that ten entries overflow it too.
    screen = {"width": 390, "height": 568}
    with _watching(bench, "?screen=ranks", storage_state=state, viewport=screen) as visitor:
        # A short list is at its end after one flick, and a still list draws few frames.
        return _flicking(visitor, visitor.page.get_by_role("list"), 160, 1 if count < 20 else 6)


def _scrolling_the_map(bench: Bench) -> Frames:
    halfway = Profile(stars={str(level): 3 for level in range(1, 61)})
    state = bench.storage({PROFILE_KEY: write_record(halfway)})
    with _watching(bench, "?screen=map", storage_state=state) as visitor:
        return _flicking(visitor, visitor.page.get_by_role("group", name="Map"), 400, 2)


def _flicking(visitor: Visitor, area: Locator, distance: int, each_way: int) -> Frames:
    # Found once, since looking for it runs on the page's own thread and would cost it frames.
    middle = visitor.centre(area)
    visitor.page.wait_for_timeout(200)
    for number in range(_FLICKS):
        visitor.flick(middle, down=-distance if number // each_way % 2 else distance)
        visitor.page.wait_for_timeout(200)
    return list(dropwhile(lambda frame: not frame["isAnswer"], visitor.take_frames()))


def _during(visitor: Visitor, seconds: float) -> Frames:
    visitor.take_frames()
    visitor.page.wait_for_timeout(seconds * 1000)
    return visitor.take_frames()


def _slowest_response(bench: Bench, game: Game[CascadeState, Swap]) -> float:
    with _watching(bench, "?mode=cascade", game) as visitor:
        for cell in list(game.state.board.pieces)[::3][:_TOUCHES]:
            visitor.tap(visitor.cell(cell))
            visitor.page.wait_for_timeout(310)
        return float(max(visitor.page.evaluate("probe.responses")))


def _smoothness(name: str, runs: list[Frames]) -> Iterator[Figure]:
    seconds = sum(frames[-1]["at"] - frames[0]["at"] for frames in runs) / 1000
    rate = sum(len(frames) - 1 for frames in runs) / seconds
    yield Figure(f"{name}: frame rate", rate, "fps", at_least=_FULL_RATE)
    yield Figure(f"{name}: script a frame, p99", _p99(runs, "script"), "ms", 8)
    yield Figure(f"{name}: with software drawing, p99", _p99(runs, "total"), "ms")


def _p99(runs: list[Frames], kind: str) -> float:
    return percentile([frame[kind] for frames in runs for frame in frames], 0.99)
