"""Whether memory stays flat through a long game."""

from collections.abc import Iterator

import psutil

from game.progress.game import Game
from game.rules.cascade import MODE
from game.rules.modes import MODE_NAMES
from game.tools.bench.figures import Bench, Figure
from game.tools.bots import BOTS, play_out
from game.tools.project import ToolError
from game.tools.visitor import Visitor
from game.ui.modes import MODE_SCREENS

_EARLY, _LATE = 200, 2000

# Frames a tenth of a second apart and back to back, so that an hour's play takes minutes.
_HURRY = """(() => {
  let ahead = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + ahead;
  const waiting = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()(((ahead += 100), performance.now()));
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (!window.isHurried) return request(() => callback(performance.now()));
    waiting.push(callback);
    port2.postMessage(0);
  };
})()"""

_PLAY = """async (moves) => {
  window.isHurried = true;
  for (const move of moves) {
    const settled = new Promise((resolve) => {
      const watcher = new PerformanceObserver(() => resolve(watcher.disconnect()));
      watcher.observe({ type: "mark" });
    });
    for (const cell of move.split("-")) document.querySelector(`[aria-label^="${cell},"]`).click();
    await settled;
  }
  window.isHurried = false;
}"""


def measure(bench: Bench) -> Iterator[Figure]:
    start = Game.start(MODE, seed=1)
    end = play_out(start, BOTS["random"], _LATE)
    moves = (end.log or "").split(",")[:-1]
    with bench.visitor(start) as visitor:
        empty = _page_megabytes(bench)
        visitor.page.add_init_script(_HURRY)
        visitor.store_for_offline(f"{bench.url}game/?mode=cascade")
        # A real key press lets sound play, as it would for a player.
        visitor.page.keyboard.press("Shift")
        early = _megabytes_after(bench, visitor, moves[:_EARLY])
        late = _megabytes_after(bench, visitor, moves[_EARLY:])
        if visitor.figure("Score") != end.state.score:
            raise ToolError("the page did not play the game that it was given")
        toured = max(_megabytes_in(bench, visitor, MODE_SCREENS[mode].title) for mode in MODE_NAMES)
    yield Figure("Memory of an empty tab", empty, "MB")
    yield Figure(f"Memory after {_LATE:,} moves", late, "MB", 150)
    yield Figure(f"Growth since move {_EARLY}", 100 * (late / early - 1), "%", 10)
    yield Figure("Memory on then visiting every mode, highest", toured, "MB", 150)


def _megabytes_in(bench: Bench, visitor: Visitor, title: str) -> float:
    visitor.choose("Pause", "Home", title)
    return _megabytes_after(bench, visitor, [])


def _megabytes_after(bench: Bench, visitor: Visitor, moves: list[str]) -> float:
    visitor.page.evaluate(_PLAY, moves)
    visitor.page.wait_for_timeout(1000)
    visitor.stop_worker()
    visitor.page.wait_for_timeout(2000)
    visitor.devtools.send("HeapProfiler.collectGarbage")
    return _page_megabytes(bench)


def _page_megabytes(bench: Bench) -> float:
    """What the page's process holds privately: resident memory less what it shares."""
    found = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    usages = (psutil.Process(one["id"]).memory_info() for one in found if one["type"] == "renderer")
    return float(max(usage.rss - getattr(usage, "shared", 0) for usage in usages) / 1e6)
