"""How soon the Workshop rates a level, and how smooth it stays as it rates, paints and plays."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import pairwise

from game.levels.campaign import text_of
from game.levels.draft import LONGEST_SIDE, Square, blank
from game.progress.profile import Profile
from game.progress.workshop.kept import KeptLevel, with_level
from game.progress.workshop.rating import FAIR_SAMPLE
from game.rules.match3.swaps import parse_swap
from game.rules.notation import rows_of
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import MISSING, Figure
from game.tools.bench.frames import Frames, Phone, frame_rate, p99, since_first_touch
from game.tools.bench.sites import served
from game.tools.project import ToolError
from game.tools.visitor import Visitor
from game.ui.look.theme import DIALOG_TIME

# The last has conveyors.
_RATED = (24, 47, 66)
_KEY = "bench-1"
# In milliseconds.
_PATIENCE = 60_000
_WATCHED = 3000
_HINT_WAIT = 7000
# So the finger crosses twelve cells a second.
_TOUCHES_A_CELL = 5

_LARGEST = blank("Largest").resized(LONGEST_SIDE, LONGEST_SIDE)

# Timed in the page, since asking it again and again would cost it frames.
_TIME_THE_RATING = """([sample, patience]) => {
  const seconds = {};
  let tappedAt;
  addEventListener("pointerup", (event) => (tappedAt = event.timeStamp), { capture: true });
  window.rated = new Promise((resolve) => {
    setTimeout(resolve, patience, seconds);
    new MutationObserver(() => {
      const games = document.querySelector('output[aria-label="Games"]');
      if (!games) return;
      const since = (performance.now() - tappedAt) / 1000;
      seconds.first ??= since;
      if (Number(games.textContent) >= sample) resolve({ ...seconds, sample: since });
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
}"""
# A screen is built between frames, where the frame probe does not see it.
_WATCH_LONG_TASKS = """() => {
  window.longTasks = [];
  const note = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""


def measure(bench: Bench) -> Iterator[Figure]:
    # On this commit alone, since the other may have no Workshop.
    with served(Bench([bench.ours])) as (site,), site.new_phone() as context:
        phone = Phone(site, context)
        with context.new_page() as page:
            Visitor(page).store_for_offline(site.url)
        for number in _RATED:
            yield from rating_figures(f"Rating level {number}", *_rate(phone, text_of(number)))
        yield from _smoothness("Painting a 9x9 board", _paint(phone))
        for name, text in slow_levels().items():
            longest = _longest_frame(phone, text)
            yield Figure(f"{name}: longest frame", longest, "ms", 250)


def rating_figures(name: str, seconds: dict[str, float], frames: Frames) -> Iterator[Figure]:
    yield Figure(f"{name}: first estimate", seconds.get("first", MISSING), "s", 3)
    yield Figure(f"{name}: {FAIR_SAMPLE} games", seconds.get("sample", MISSING), "s", 20)
    # The bot waits for its dialog to come in. The first frame is the press, and the next opens it.
    _press, *shown = frames
    started_at = shown[0]["at"] + 1000 * DIALOG_TIME
    yield from _smoothness(name, [frame for frame in shown if frame["at"] >= started_at])
    yield Figure(f"{name}: frame rate with the dialog's entrance", frame_rate([shown]), "fps")


def slow_levels() -> dict[str, str]:
    """Any swap sets off the whole board, and no game ends early."""

    def full_of(name: str) -> str:
        squares = {
            cell: Square(name, jelly=2, marks=("BE" if cell.row % 2 else "BW",))
            for cell in _LARGEST.squares
        }
        fields = {"colours": 4, "goals": "score 9999999"}
        return _LARGEST.with_squares(squares).with_fields(fields).text

    return {"81 colour bombs on belts": full_of("*"), "81 fish on belts": full_of("?>")}


def _smoothness(name: str, frames: Frames) -> Iterator[Figure]:
    yield Figure(f"{name}: frame rate", frame_rate([frames]), "fps", at_least=59)
    yield Figure(f"{name}: script, p99", p99([frames], "script"), "ms")


def _editing(phone: Phone, text: str) -> AbstractContextManager[Visitor]:
    profile = with_level(Profile(), _KEY, KeptLevel(text))
    return phone.watching(f"?screen=workshop&edit={_KEY}", profile)


def _rate(phone: Phone, text: str) -> tuple[dict[str, float], Frames]:
    with _editing(phone, text) as visitor:
        visitor.page.evaluate(_TIME_THE_RATING, [FAIR_SAMPLE, _PATIENCE])
        visitor.tap(visitor.button("How hard?"))
        seconds = visitor.page.evaluate("rated")
        return seconds, since_first_touch(visitor)


def _paint(phone: Phone) -> Frames:
    """One stroke of jelly, to and fro along every row."""
    with _editing(phone, _LARGEST.text) as visitor:
        rows = rows_of(*_LARGEST.size)
        cells = [cell for row in rows for cell in row[:: -1 if row[0].row % 2 else 1]]
        points = [visitor.centre(visitor.cell(cell)) for cell in cells]
        visitor.touch("Start", points[0])
        for (x, y), (next_x, next_y) in pairwise(points):
            for step in range(1, _TOUCHES_A_CELL + 1):
                share = step / _TOUCHES_A_CELL
                visitor.touch("Move", (x + (next_x - x) * share, y + (next_y - y) * share))
        visitor.touch("End")
        visitor.page.wait_for_timeout(200)
        frames = since_first_touch(visitor)
        if not all("jelly" in name for name in visitor.cell_names()):
            raise ToolError("the stroke did not paint every cell")
        return frames


def _longest_frame(phone: Phone, text: str) -> float:
    """Through a rating, the opening of the level, a hint and a move."""
    with _editing(phone, text) as visitor:
        page = visitor.page
        page.evaluate(_WATCH_LONG_TASKS)
        visitor.tap(visitor.button("How hard?"))
        page.wait_for_timeout(_WATCHED)
        visitor.choose("Close", "Play")
        page.wait_for_timeout(_HINT_WAIT)
        visitor.drag(parse_swap("d5-e5"))
        page.wait_for_timeout(_WATCHED)
        if not visitor.figure("Score"):
            raise ToolError("the page did not play the move that it was given")
        frames = since_first_touch(visitor)
        return float(max([*page.evaluate("longTasks"), *(frame["total"] for frame in frames)]))
