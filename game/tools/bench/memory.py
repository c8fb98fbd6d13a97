"""Whether memory stays flat through a long game, and what every screen then adds."""

import json
import time
from collections.abc import Iterator

import psutil

from game.progress.game import Game
from game.rules.cascade import MODE
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import Figure, in_turns
from game.tools.bench.lone_tab import LoneTab, lone_tab
from game.tools.bench.positions import halfway_along_the_trail
from game.tools.bench.sites import Site, served
from game.tools.bots import BOTS, play_out
from game.tools.browsers import chromium_on_path
from game.tools.project import ToolError

_EARLY, _LATE = 200, 2000
# In seconds.
_PATIENCE = 90
# From Cascade, the buttons that lead from each screen to the next.
_TOUR_TO_RANKS = (
    ("Pause", "Share replay", "Watch"),
    ("Home", "Drop"),
    *(("Pause", "Home", mode) for mode in ("Gem 11", "Time Attack", "Daily")),
    ("Pause", "Home"),
    ("Settings",),
    ("Close", "Ranks"),
)
_WORKSHOP_TOUR = (
    ("Home", "Workshop"),
    ("New level", "Blank board"),
    ("How hard?",),
    ("Close", "Play"),
    ("Edit", "Workshop"),
)
_TOUR_TO_LEVEL = (
    ("Home", "Rewards"),
    *((screen,) for screen in ("Missions", "Candy Town", "Album", "Events")),
    ("Map",),
    ("Play",),
)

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
    with served(bench) as sites:
        yield from in_turns(sites, _figures, lambda runs: runs[0])


def _figures(site: Site) -> list[Figure]:
    start = Game.start(MODE, seed=1)
    end = play_out(start, BOTS["random"], _LATE)
    moves = (end.log or "").split(",")[:-1]
    profile = halfway_along_the_trail().with_game(MODE.name, start.to_json())
    has_workshop = (site.checkout.root / "game/ui/screens/workshop").is_dir()
    tour = (*_TOUR_TO_RANKS, *(_WORKSHOP_TOUR if has_workshop else ()), *_TOUR_TO_LEVEL)
    with lone_tab(chromium_on_path() or site.browser.browser_type.executable_path) as tab:
        empty = _page_megabytes(tab)
        _open(tab, f"{site.url}?mode=cascade", site.storing(profile))
        early = _megabytes_after(tab, moves[:_EARLY])
        late = _megabytes_after(tab, moves[_EARLY:])
        if tab.evaluate(f"{_named('Score')}.textContent") != str(end.state.score):
            raise ToolError("the page did not play the game that it was given")
        toured = [_megabytes_beyond(tab, buttons) for buttons in tour]
    return [
        Figure("Memory of an empty tab", empty, "MB"),
        Figure(f"Memory after {_LATE:,} moves", late, "MB", 150),
        Figure(f"Growth since move {_EARLY}", 100 * (late / early - 1), "%", 10),
        Figure("Memory on then visiting every screen, highest", max(toured), "MB", 150),
    ]


def _open(tab: LoneTab, url: str, storing: str) -> None:
    tab.ask("Page.enable")
    tab.ask("Page.addScriptToEvaluateOnNewDocument", source=storing + _HURRY)
    tab.ask("Page.navigate", url=url)
    _wait_for(tab, "performance.getEntriesByName('offline-ready').length")
    # A real key press lets sound play, as it would for a player.
    tab.ask("Input.dispatchKeyEvent", type="keyDown", key="a", text="a")


def _megabytes_beyond(tab: LoneTab, buttons: tuple[str, ...]) -> float:
    for button in buttons:
        _wait_for(tab, f"Boolean({_named(button)})")
        tab.evaluate(f"{_named(button)}.click()")
    time.sleep(1)
    return _megabytes_after(tab, [])


def _megabytes_after(tab: LoneTab, moves: list[str]) -> float:
    tab.evaluate(f"({_PLAY})({json.dumps(moves)})")
    time.sleep(1)
    # A browser would by itself, after 30 idle seconds.
    tab.ask("ServiceWorker.enable")
    tab.ask("ServiceWorker.stopAllWorkers")
    time.sleep(2)
    tab.ask("HeapProfiler.collectGarbage")
    return _page_megabytes(tab)


def _named(name: str) -> str:
    return f"document.querySelector('[aria-label=\"{name}\"]')"


def _wait_for(tab: LoneTab, condition: str) -> None:
    for _ in range(_PATIENCE):
        time.sleep(1)
        if tab.evaluate(condition):
            return
    raise ToolError(f"the page never came to {condition}")


def _page_megabytes(tab: LoneTab) -> float:
    """What the page's process holds privately: resident memory less what it shares."""
    found = tab.ask_browser("SystemInfo.getProcessInfo")["processInfo"]
    usages = (psutil.Process(one["id"]).memory_info() for one in found if one["type"] == "renderer")
    return float(max(usage.rss - getattr(usage, "shared", 0) for usage in usages) / 1e6)
