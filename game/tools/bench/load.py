"""Time and bytes to the first screen, against a bare page in the same run."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from game.hosts.manifest import Manifest
from game.rules.modes import MODE_NAMES
from game.tools.assets import build_assets
from game.tools.bench.figures import Bench, Figure, throttle_cpu
from game.tools.project import WEB_TEMPLATE
from game.tools.site.build import build_site
from game.tools.site.serve import transfer_size
from game.tools.visitor import Visitor
from game.ui.core.host import CORE
from game.ui.shell.registry import MODES

_RUNS = 3
_LINE = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 25e6 / 8,
    "uploadThroughput": 5e6 / 8,
}
_MOST_OVER_BARE = 1.25
_BARE = "bare/"
_SCREENS = {"home": "game/"} | {MODES[mode].title: f"game/?mode={mode}" for mode in MODE_NAMES}

_READ_TIMINGS = """() => {
  const playable = performance.getEntriesByName("playable")[0].startTime;
  const fetches = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const early = fetches.filter((one) => one.startTime < playable);
  return [
    performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
    playable / 1000,
    early.reduce((sum, one) => sum + one.transferSize, 0),
  ];
}"""


class _Load(NamedTuple):
    painted: float
    playable: float
    bytes: float


def measure(bench: Bench) -> Iterator[Figure]:
    nothing = build_assets()._replace(
        manifest=Manifest(sheets={}, sounds={}, code={}, tracks={}, faces=[])
    )
    build_site(bench.folder / _BARE, {CORE: {"main": WEB_TEMPLATE / "node/bare_page.py"}}, nothing)

    cold = _medians(bench)
    screens = [cold[path] for path in _SCREENS.values()]
    yield Figure("Loading screen painted", max(load.painted for load in screens), "s", 0.3)
    for name, path in _SCREENS.items():
        yield Figure(f"Cold load to {name}", cold[path].playable, "s", 3.0)
    yield from _against_bare("Cold load", cold)
    yield from _against_bare("Cold load, CPU 4x slower", _medians(bench, slowdown=4))
    yield from _against_bare("Repeat visit, offline", _medians(bench, is_repeat=True))
    yield Figure("Bytes before playable", max(load.bytes for load in screens) / 1e6, "MB", 4.6)
    files = [path for path in (bench.folder / "game").rglob("*") if path.is_file()]
    tracks = [track["file"] for track in build_assets().manifest["tracks"].values()]
    music = sum(transfer_size(path) for path in files if path.name in tracks)
    yield Figure(
        "The whole site but its music", (sum(map(transfer_size, files)) - music) / 1e6, "MB", 9
    )
    yield Figure("Music", music / 1e6, "MB", 5)


def _against_bare(name: str, loads: dict[str, _Load]) -> Iterator[Figure]:
    bare = loads[_BARE].playable
    slowest = max(loads[path].playable for path in _SCREENS.values())
    yield Figure(f"{name}: bare page", bare, "s")
    yield Figure(f"{name}: slowest screen", slowest, "s")
    yield Figure(f"{name}: slowest screen / bare page", slowest / bare, "x", _MOST_OVER_BARE)


def _medians(bench: Bench, slowdown: int = 1, is_repeat: bool = False) -> dict[str, _Load]:
    """The pages take turns, so that a slow spell on the machine falls on all of them."""
    runs: dict[str, list[_Load]] = {path: [] for path in (_BARE, *_SCREENS.values())}
    for _ in range(_RUNS):
        for path, loads in runs.items():
            with bench.visitor() as visitor:
                if is_repeat:
                    _visit_and_go_offline(visitor, bench.url + path)
                else:
                    visitor.devtools.send("Network.enable")
                    visitor.devtools.send("Network.emulateNetworkConditions", _LINE)
                loads.append(_load(visitor, bench.url + path, slowdown))
    return {path: _Load(*map(median, zip(*loads, strict=True))) for path, loads in runs.items()}


def _visit_and_go_offline(visitor: Visitor, url: str) -> None:
    """The worker is stopped too, as it would be by the time that a player came back."""
    visitor.store_for_offline(url)
    visitor.page.goto("about:blank")
    visitor.page.context.set_offline(True)
    visitor.devtools.send("Network.clearBrowserCache")
    visitor.stop_worker()


def _load(visitor: Visitor, url: str, slowdown: int) -> _Load:
    throttle_cpu(visitor, slowdown)
    visitor.open(url)
    return _Load(*visitor.page.evaluate(_READ_TIMINGS))
