"""The benchmarks' yardstick: the same runtime drawing one frame, with no game."""

from array import array

import page
from pyodide.ffi import create_proxy

# One filled rectangle, and then the zoom.
DRAW_LIST = array("f", [3, 20, 20, 100, 100, 12, 0xFF4F79, 1, 0x3585FF, 1, 1])

page.mark("playable")
page.attach(*map(create_proxy, (DRAW_LIST, lambda _: float("inf"), lambda *_: False, print)))
