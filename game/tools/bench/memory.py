"""Whether memory stays flat through a long game."""

from collections.abc import Iterator

import psutil

from game.progress.game import Game
from game.rules.cascade import MODE
from game.tools.bench.figures import Bench, Figure
from game.tools.bots import BOTS, play_out
from game.tools.project import ToolError
from game.tools.visitor import Visitor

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
        visitor.page.add_init_script(_HURRY)
        visitor.open(f"{bench.url}game/?mode=cascade")
        # A real key press lets sound play, as it would for a player.
        visitor.page.keyboard.press("Shift")
        early = _megabytes_after(bench, visitor, moves[:_EARLY])
        late = _megabytes_after(bench, visitor, moves[_EARLY:])
        if visitor.figure("Score") != end.state.score:
            raise ToolError("the page did not play the game that it was given")
    yield Figure(f"Memory after {_LATE:,} moves", late, "MB", 150)
    yield Figure(f"Growth since move {_EARLY}", 100 * (late / early - 1), "%", 10)


def _megabytes_after(bench: Bench, visitor: Visitor, moves: list[str]) -> float:
    visitor.page.evaluate(_PLAY, moves)
    visitor.page.wait_for_timeout(3000)
    visitor.devtools.send("HeapProfiler.collectGarbage")
    return page_megabytes(bench)


def page_megabytes(bench: Bench) -> float:
    """What the page's process holds privately, as the browser's own task manager counts it."""
    found = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    usages = (psutil.Process(one["id"]).memory_info() for one in found if one["type"] == "renderer")
    return float(max(usage.rss - getattr(usage, "shared", 0) for usage in usages) / 1e6)
