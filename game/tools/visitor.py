"""Plays the built site as a person would: finds things by the mirror, then really touches them."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from game.rules.drop.mode import Column
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.rules.time_attack import Timed
from game.tools.project import WEB_TEMPLATE
from game.tools.site.serve import LOOPBACK, SiteHandler, SiteServer

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
    "user_agent": IPHONE,
}

# Not Playwright's wait_for_function, which a strict Content-Security-Policy blocks.
_WAIT_FOR_MARK = """([name, count]) => new Promise((resolve, reject) => {
  const shown = () => document.body.innerText.slice(0, 300);
  setTimeout(() => reject(new Error(`no "${name}" mark number ${count}: ${shown()}`)), 30000);
  const check = () => performance.getEntriesByName(name).length >= count && resolve();
  new PerformanceObserver(check).observe({ type: "mark" });
  check();
})"""
_SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@contextmanager
def serving(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """The address of a folder, served on this machine for the length of the block."""
    with SiteServer(folder, LOOPBACK, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def open(self, url: str) -> None:
        self.page.goto(url, wait_until="commit")
        self.wait_for_mark("playable")

    def store_for_offline(self, url: str) -> None:
        """Visit, and stay until the service worker holds the whole game."""
        self.open(url)
        self.wait_for_mark("offline-ready")

    def stop_worker(self) -> None:
        """A browser stops it after 30 idle seconds, but not while a test is attached to it."""
        self.devtools.send("ServiceWorker.enable")
        self.devtools.send("ServiceWorker.stopAllWorkers")

    def reload(self) -> None:
        self.page.reload(wait_until="commit")
        self.wait_for_mark("playable")

    def marks(self, name: str) -> int:
        return int(self.page.evaluate("name => performance.getEntriesByName(name).length", name))

    def wait_for_mark(self, name: str, count: int = 1) -> None:
        self.page.evaluate(_WAIT_FOR_MARK, [name, count])

    @contextmanager
    def until_settled(self) -> Iterator[None]:
        count = self.marks("settled")
        yield
        self.wait_for_mark("settled", count + 1)

    def watch_frames(self) -> None:
        """Call before `open`."""
        self.page.add_init_script(path=WEB_TEMPLATE / "node/frame-probe.js")

    def take_frames(self) -> list[dict[str, float]]:
        """Those that the game has made since the last call."""
        return list(self.page.evaluate("probe.frames.splice(0)"))

    def set_hidden(self, is_hidden: bool) -> None:
        """A headless page is always visible, so this tells the page what a phone would."""
        self.page.evaluate(_SET_HIDDEN, is_hidden)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, cell: Cell) -> Locator:
        return self.page.locator(f'[role=gridcell][aria-label^="{cell},"]')

    def cell_names(self) -> list[str]:
        names = "cells => cells.map(cell => cell.getAttribute('aria-label'))"
        return list(self.page.locator("[role=gridcell]").evaluate_all(names))

    def figure(self, name: str) -> int:
        return int(self.page.locator(f'output[aria-label="{name}"]').inner_text())

    def centre(self, element: Locator) -> tuple[float, float]:
        box = element.bounding_box()
        if box is None:
            raise LookupError(f"{element} is not on screen")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, phase: str, *fingers: tuple[float, float]) -> None:
        """`phase` is Start, Move, End or Cancel."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
        )

    def flick(self, middle: tuple[float, float], down: float, steps: int = 6) -> None:
        """A quick stroke through a point, let go while it is still moving."""
        x, y = middle
        self.touch("Start", (x, y - down / 2))
        for step in range(1, steps + 1):
            self.touch("Move", (x, y + down * (step / steps - 0.5)))
        self.touch("End")

    def tap(self, element: Locator) -> None:
        self.touch("Start", self.centre(element))
        self.touch("End")

    def choose(self, *buttons: str, by: Callable[[Locator], None] | None = None) -> None:
        """Tap buttons in turn, slowly enough that none is taken for a double tap."""
        for name in buttons:
            (by or self.tap)(self.button(name))
            self.page.wait_for_timeout(450)

    def play(self, move: object) -> None:
        """Any mode's move, by touch."""
        match move:
            case Swap():
                self.drag(move)
            case Timed(swap=Swap() as swap):
                self.drag(swap)
            case Column(number):
                self.tap(self.cell(Cell(0, number)))
            case Cell():
                self.tap(self.cell(move))
            case _:
                self.tap(self.button("Undo"))

    def drag(self, swap: Swap) -> None:
        start, end = (self.centre(self.cell(cell)) for cell in swap)
        self.touch("Start", start)
        self.touch("Move", end)
        self.touch("End")
