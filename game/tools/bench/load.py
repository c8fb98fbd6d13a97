"""Time and bytes to the first screen, and the size of the site."""

from collections.abc import Iterator
from functools import partial
from math import isnan
from statistics import median
from typing import NamedTuple

from game.tools.assets import build_assets
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import MISSING, Figure, in_turns
from game.tools.bench.sites import Site, served
from game.tools.site.serve import transfer_size
from game.tools.visitor import Visitor

_RUNS = 3
# The usual way in, and the link that has the most to load.
_SCREENS = {"Home": "", "Candy Trail": "?mode=trail"}

_READ_TIMINGS = """() => {
  const time = (mark) => performance.getEntriesByName(mark)[0]?.startTime;
  const fetches = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const early = fetches.filter((one) => one.startTime < time("playable"));
  const bytes = early.reduce((sum, one) => sum + one.transferSize, 0);
  return [time("first-screen"), time("playable"), bytes];
}"""


class _Load(NamedTuple):
    # In seconds.
    first_screen: float
    playable: float
    megabytes: float


class _Visits(NamedTuple):
    fast: _Load
    slow: _Load
    offline: _Load


def measure(bench: Bench) -> Iterator[Figure]:
    with served(bench) as sites:
        for name, query in _SCREENS.items():
            visit, summarise = partial(_visits, query), partial(_figures, name)
            first_screen, playable, *rest = in_turns(sites, visit, summarise, _RUNS)
            yield from (against_first_or_playable(first_screen, playable), playable, *rest)
        yield from in_turns(sites, _sizes, lambda runs: runs[0])


def against_first_or_playable(first_screen: Figure, playable: Figure) -> Figure:
    """The release has no first screen but the one that is playable."""
    has_none = first_screen.theirs is not None and isnan(first_screen.theirs)
    return first_screen._replace(theirs=playable.theirs) if has_none else first_screen


def _figures(name: str, runs: list[_Visits]) -> Iterator[Figure]:
    fast, slow, offline = map(_median_load, zip(*runs, strict=True))
    yield Figure(f"{name}, 25 Mbit/s: first screen", fast.first_screen, "s", ratio_at_most=0.3)
    yield Figure(f"{name}, 25 Mbit/s: playable", fast.playable, "s", ratio_at_most=0.8)
    yield Figure(f"{name}, 9 Mbit/s: playable", slow.playable, "s", ratio_at_most=1)
    yield Figure(f"{name}, repeat visit, offline", offline.playable, "s", ratio_at_most=0.5)
    yield Figure(f"{name}: download before playable", fast.megabytes, "MB")


def _median_load(loads: tuple[_Load, ...]) -> _Load:
    columns = zip(*loads, strict=True)
    return _Load(*(MISSING if any(map(isnan, each)) else median(each) for each in columns))


def _visits(query: str, site: Site) -> _Visits:
    url = site.url + query
    with site.new_phone() as phone:
        slow = _first_visit(Visitor(phone.new_page()), url, megabits=9)
    with site.new_phone() as phone:
        visitor = Visitor(phone.new_page())
        fast = _first_visit(visitor, url, megabits=25)
        _leave_and_go_offline(visitor)
        return _Visits(fast, slow, _load(visitor, url))


def _first_visit(visitor: Visitor, url: str, megabits: int) -> _Load:
    line = {"latency": 20, "downloadThroughput": megabits * 1e6 / 8, "uploadThroughput": 5e6 / 8}
    visitor.devtools.send("Network.enable")
    visitor.devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
    load = _load(visitor, url)
    visitor.devtools.send("Network.disable")
    return load


def _leave_and_go_offline(visitor: Visitor) -> None:
    """The worker is stopped too, as it would be by the time that a player came back."""
    visitor.wait_for_mark("offline-ready")
    visitor.page.goto("about:blank")
    visitor.page.context.set_offline(True)
    visitor.devtools.send("Network.clearBrowserCache")
    visitor.stop_worker()


def _load(visitor: Visitor, url: str) -> _Load:
    visitor.open(url)
    first_screen, playable, size = visitor.page.evaluate(_READ_TIMINGS)
    return _Load((first_screen or MISSING) / 1000, playable / 1000, size / 1e6)


def _sizes(site: Site) -> list[Figure]:
    files = [path for path in site.checkout.site.rglob("*") if path.is_file()]
    tracks = build_assets().manifest["tracks"]
    is_music = {path: path.suffix == ".mp3" and path.name.split(".")[0] in tracks for path in files}
    music = sum(transfer_size(path) for path in files if is_music[path])
    rest = sum(transfer_size(path) for path in files if not is_music[path])
    return [
        Figure("The whole site but its music, gzipped", rest / 1e6, "MB", 12),
        Figure("Music", music / 1e6, "MB", 5),
    ]
