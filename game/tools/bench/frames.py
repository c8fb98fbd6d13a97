"""The work and the rate of frames, the delay before a touch shows, and the pace of a move."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import dropwhile
from typing import Literal, NamedTuple

from playwright.sync_api import BrowserContext, Locator

from game.progress.profile import Profile
from game.progress.ranks.entries import MAX_ENTRIES
from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.rules.modes import TIME_ATTACK
from game.tools.bench import positions
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import Figure, in_turns, percentile
from game.tools.bench.positions import Position
from game.tools.bench.sites import Site, served
from game.tools.project import ToolError
from game.tools.sample_ranks import sample_entries
from game.tools.visitor import PHONE, Visitor

_RUNS = 2
_FLICKS = 8
_TOUCHES = 20
# In milliseconds: long enough for a screen's entrance to end and its extras to load.
_OPENING = 1500

# Each frame is exactly a sixtieth of a second after the last, however long it really took.
_STEP_THE_CLOCK = """() => {
  let now = performance.now(), frame, swipedAt;
  performance.now = () => now;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((at) => {
      if (at !== frame) now += 1000 / 60;
      frame = at;
      callback(now);
    });
  addEventListener("pointermove", () => (swipedAt = now), { capture: true });
  const mark = performance.mark.bind(performance);
  window.secondsToRest = [];
  performance.mark = (name) => {
    if (name === "settled") secondsToRest.push(Math.round(now - swipedAt) / 1000);
    return mark(name);
  };
}"""

Frames = list[dict[str, float]]


class Phone(NamedTuple):
    """It has the whole site stored, so that no download competes with a frame."""

    site: Site
    context: BrowserContext

    @contextmanager
    def watching(
        self,
        query: str,
        profile: Profile,
        ranks: str = "",
        reduced_motion: Literal["reduce"] | None = None,
    ) -> Iterator[Visitor]:
        with self.context.new_page() as page:
            page.add_init_script(self.site.storing(profile, {RANKS_KEY: ranks} if ranks else {}))
            page.emulate_media(reduced_motion=reduced_motion)
            visitor = Visitor(page)
            visitor.watch_frames()
            visitor.open(self.site.url + query)
            page.wait_for_timeout(_OPENING)
            yield visitor

    def check_score(self, visitor: Visitor, position: Position) -> None:
        if visitor.figure("Score") != position.after.state.score:
            raise ToolError(f"{self.site.checkout.name} did not play the move that it was given")


def measure(bench: Bench) -> Iterator[Figure]:
    cascade = positions.largest_cascade()
    with served(bench) as sites, ExitStack() as stack:
        phones = [Phone(site, stack.enter_context(site.new_phone())) for site in sites]
        for phone in phones:
            with phone.context.new_page() as page:
                Visitor(page).store_for_offline(phone.site.url)

        yield from in_turns(phones, partial(_through_move, cascade, 4), _slowed, _RUNS)
        for name, position in ({"Largest cascade": cascade} | positions.heaviest_moves()).items():
            through_move = partial(_through_move, position, 1)
            yield from in_turns(phones, through_move, partial(smoothness, name), _RUNS)
        # On this commit alone, since the other may have no sliding gravity.
        pouring = partial(_through_move, positions.largest_pour(), 1)
        yield from in_turns(phones[:1], pouring, partial(smoothness, "Last level, a pour"), _RUNS)
        for name, scene in (
            ("Home", _on_home),
            ("Scrolling the map", _scrolling_the_map),
            (f"Scrolling {MAX_ENTRIES:,} ranks", _scrolling_ranks),
        ):
            yield from in_turns(phones, scene, partial(smoothness, name))
        for figures in (
            partial(_touching_and_hiding, cascade),
            partial(_under_reduced_motion, cascade),
            partial(_pace, "Candy", positions.plain_matches(TIME_ATTACK)),
            partial(_pace, "Cascade", positions.plain_matches("cascade")),
        ):
            yield from in_turns(phones, figures, lambda runs: runs[0])


def smoothness(name: str, runs: list[Frames]) -> Iterator[Figure]:
    fewest_pixels = min(frame["canvasWidth"] for frames in runs for frame in frames)
    # 59 is what a count over a few seconds can tell from 60. Twice 30 or more would be above it.
    yield Figure(f"{name}: frame rate", frame_rate(runs), "fps", at_least=59, ratio_at_least=2)
    yield Figure(f"{name}: lowest density", fewest_pixels / PHONE["viewport"]["width"], "")
    yield Figure(f"{name}: script, p99", p99(runs, "script"), "ms", under=8, ratio_at_most=0.5)
    yield Figure(f"{name}: with drawing, p99", p99(runs, "total"), "ms")


def _slowed(runs: list[Frames]) -> Iterator[Figure]:
    name = "Largest cascade, CPU 4x slower"
    yield Figure(f"{name}: frame rate", frame_rate(runs), "fps")
    yield Figure(f"{name}: script, p99", p99(runs, "script"), "ms", ratio_at_most=0.5)


def frame_rate(runs: list[Frames]) -> float:
    seconds = sum(frames[-1]["at"] - frames[0]["at"] for frames in runs) / 1000
    return sum(len(frames) - 1 for frames in runs) / seconds


def p99(runs: list[Frames], kind: str) -> float:
    return percentile([frame[kind] for frames in runs for frame in frames], 0.99)


def _through_move(position: Position, slowdown: int, phone: Phone) -> Frames:
    with phone.watching(position.query, position.profile) as visitor:
        visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        with visitor.until_settled():
            visitor.play(position.move)
        frames = since_first_touch(visitor)
        phone.check_score(visitor, position)
        return frames


def _on_home(phone: Phone) -> Frames:
    with phone.watching("", Profile()) as visitor:
        return _during(visitor, 4)


def _scrolling_the_map(phone: Phone) -> Frames:
    with phone.watching("?screen=map", positions.halfway_along_the_trail()) as visitor:
        return _flicking(visitor, visitor.page.get_by_role("group", name="Map"), 400, 2)


def _scrolling_ranks(phone: Phone) -> Frames:
    ranks = write_ranks(sample_entries(MAX_ENTRIES))
    with phone.watching("?screen=ranks", Profile(), ranks) as visitor:
        return _flicking(visitor, visitor.page.get_by_role("list"), 160, 4)


def _flicking(visitor: Visitor, area: Locator, distance: int, each_way: int) -> Frames:
    # Found once, since looking for it runs on the page's own thread and would cost it frames.
    middle = visitor.centre(area)
    visitor.page.wait_for_timeout(200)
    for number in range(_FLICKS):
        visitor.flick(middle, down=-distance if number // each_way % 2 else distance)
        visitor.page.wait_for_timeout(200)
    return since_first_touch(visitor)


def _touching_and_hiding(position: Position, phone: Phone) -> list[Figure]:
    with phone.watching(position.query, position.profile) as visitor:
        cells = list(position.game.state.board.pieces)[::3][:_TOUCHES]
        for point in [visitor.centre(visitor.cell(cell)) for cell in cells]:
            visitor.touch("Start", point)
            visitor.touch("End")
            visitor.page.wait_for_timeout(310)
        slowest = max(visitor.page.evaluate("probe.responses"))
        visitor.set_hidden(True)
        hidden = len(_during(visitor, 2))
    name = f"Touch to painted response, worst of {_TOUCHES}"
    return [
        Figure(name, slowest, "ms", under=50, ratio_at_most=0.5),
        Figure("Frames while hidden", hidden, "", 0),
    ]


def _under_reduced_motion(position: Position, phone: Phone) -> list[Figure]:
    with phone.watching(position.query, position.profile, reduced_motion="reduce") as visitor:
        return [Figure("Frames at rest under reduced motion", len(_during(visitor, 2)), "", 0)]


def _pace(name: str, moves: tuple[Position, Position], phone: Phone) -> list[Figure]:
    with phone.watching(moves[0].query, moves[0].profile) as visitor:
        visitor.page.evaluate(_STEP_THE_CLOCK)
        for position in moves:
            visitor.page.wait_for_timeout(500)
            with visitor.until_settled():
                visitor.play(position.move)
            phone.check_score(visitor, position)
        across, down = visitor.page.evaluate("secondsToRest")
    return [
        Figure(f"{name}, three in a {line}: swipe to rest, game time", seconds, "s", 0.6)
        for line, seconds in (("row", across), ("column", down))
    ]


def since_first_touch(visitor: Visitor) -> Frames:
    return list(dropwhile(lambda frame: not frame["isAnswer"], visitor.take_frames()))


def _during(visitor: Visitor, seconds: float) -> Frames:
    # The last frame before now is noted only once the browser has rendered it.
    visitor.page.wait_for_timeout(200)
    if not visitor.take_frames():
        raise ToolError("the probe has seen no frame, so it cannot count them")
    visitor.page.wait_for_timeout(seconds * 1000)
    return visitor.take_frames()
