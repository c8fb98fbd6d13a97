"""Has a screen draw its backdrop and buttons with formulas for the window, the hour and the day."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache
from math import floor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.hosts.headless import HeadlessHost, MemoryStorage
from game.hosts.manifest import Manifest, SpriteIndex
from game.progress.profile import Profile
from game.progress.rewards.dates import date_of
from game.progress.saves import Saves
from game.rules.daily import PUZZLES, puzzle_for
from game.rules.fields import Json
from game.rules.modes import DAILY
from game.tools.site.first_screens.formulas import Formulas
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.draw_list import Op, commands
from game.ui.core.host import CORE
from game.ui.core.host_events import Device
from game.ui.core.kit import Kit
from game.ui.core.languages import Languages
from game.ui.core.settings import Settings
from game.ui.core.style import Font
from game.ui.core.typesetter import BIG_TEXT, Typesetter
from game.ui.screens.home.jewel import Jewel
from game.ui.screens.home.scene import HomeScene
from game.ui.shell.links import Link
from game.ui.shell.online_loader import OnlineLoader
from game.ui.shell.registry import EVERY_SCREEN
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.shell.stage import Stage
from game.ui.shell.zoom import viewport_for, zoom_for
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_NO_ART = Manifest(sheets={}, sounds={}, code={}, tracks={}, faces=[], languages={})
_SAMPLES = 10_000
_MOST_ASPECT = 3.2
# From 1 January 1970, where the page counts from, to day 0.
_FIRST_DAY = 11_323
# Those of a mode's buttons that are there for every player. A Daily may have no Restart.
_MODE_BUTTONS, _DAILY_BUTTONS = ("Pause", "Restart"), ("Pause",)


class Subject(NamedTuple):
    link: Link
    # That of a player who sees the screen this way.
    profile: Profile = Profile()
    # Whether it is the backdrop alone, for a player whose buttons could be anywhere.
    is_bare: bool = False


def record(subject: Subject, manifest: Manifest) -> Json:
    """As web_template/page/first-screen.js reads it."""
    formulas = Formulas(_samples, _SAMPLES)
    sprites = SpriteIndex(manifest)
    for pack in manifest["sheets"]:
        if not pack.endswith("-extras"):
            sprites.add(pack)
    cases: dict[str, Json] = {}
    for conditions, drawn in formulas.cases(lambda: _draw(subject, sprites, formulas)):
        # Many branches are in the layout of things that are not drawn here.
        cases.setdefault(repr(drawn), {"when": [], **drawn})["when"].append(conditions)
    return {"terms": formulas.terms, "cases": list(cases.values())}


@cache
def _samples(name: str) -> NDArray[Any]:
    """The windows to cover: from half a phone's to a 4K screen's, with and without notches."""
    random = np.random.default_rng(list(name.encode()))
    match name:
        case "shorter side":
            return np.geomspace(240, 2200, _SAMPLES)
        case "aspect":
            return _MOST_ASPECT ** random.uniform(-1, 1, _SAMPLES)
        case "width" | "height":
            aspect = _samples("aspect") ** (1 if name == "width" else -1)
            return np.asarray(_samples("shorter side") * np.maximum(1, aspect)).round()
        case "inset_top" | "inset_right" | "inset_bottom" | "inset_left":
            return random.choice([0.0, 0, 0, 0, 21, 34, 47, 59], _SAMPLES)
        case "density":
            return random.choice([1, 1.5, 2, 2.625, 3], _SAMPLES)
        case "big_text":
            return random.integers(0, 2, _SAMPLES)
        case "hour":
            return random.uniform(0, 24, _SAMPLES)
        case "day" | "daily_under_way":
            return random.integers(0, 2, _SAMPLES) * random.integers(1, 30_000, _SAMPLES)
    raise LookupError(f"a first screen's layout branches on {name}, which has no samples")


def _draw(subject: Subject, sprites: SpriteIndex, formulas: Formulas) -> Json:
    device = Device(*map(formulas.input, Device._fields[:7]))
    is_daily, typesetter = subject.link.mode == DAILY, _Typesetter(formulas)
    scene = _open(subject, formulas, typesetter)
    scene.layout(viewport_for(device))
    buttons = _buttons_of(scene, _DAILY_BUTTONS if is_daily else _MODE_BUTTONS)
    if subject.is_bare:
        for button in buttons:
            button.is_visible = False
        buttons = []

    # A Daily's labels depend on whether the player has had their try.
    canvas = _Canvas(sprites.ids, typesetter, has_words=not is_daily)
    with suppress(_BackdropDrawnError):
        scene.draw(canvas)
    for button in buttons:
        button.draw(canvas)
    floats = canvas.finish()
    # The serial of the first still that the game draws, so that its picture can be kept.
    floats[1] = 1

    # A tap on a board that swaps only picks a piece up. On any other it would be a move unseen.
    boards = [child for child in scene.children if isinstance(child, MatchBoard)]
    # Nor may a tap restart a game that has yet to be shown.
    nodes = [widget.describe()[0] for widget in (*buttons, *boards)]
    nodes = [node for node in nodes if node.name != "Restart"]
    used = _sprites_in(floats)
    return {
        "list": [*map(formulas.place_of_packed, floats), formulas.place_of(zoom_for(device))],
        "sheets": sorted({CORE, *(sprites.pack_of(sprite) for sprite in used)}),
        "targets": [
            {"key": node.key, "role": node.role, "name": node.name}
            | {"box": list(map(formulas.place_of, node.rect))}
            for node in nodes
        ],
    }


def _open(subject: Subject, formulas: Formulas, type_: Typesetter) -> Scene:
    device = Device(1, 1)
    host = HeadlessHost(_NO_ART, MemoryStorage(), device, {})
    host.local_hour, host.install_state = formulas.input("hour"), "done"
    if subject.link.mode == DAILY:
        under_way, today = formulas.input("daily_under_way"), formulas.input("day") - _FIRST_DAY
        day = under_way + (under_way == 0) * today
        # Any day will do that has the same puzzle, on a board of the same shape.
        shapes = len(puzzle_for(int(day % len(PUZZLES))).setups)
        host.local_date = date_of(int(day % (len(PUZZLES) * shapes)))
    saves = Saves(host.storage, print)
    saves.profile = subject.profile
    kit = Kit(Clock(), Settings(saves, device), type_, host)
    stage = Stage(kit, viewport_for(device))
    online, languages = OnlineLoader(host), Languages(host)
    services = Services(host, kit, saves, stage, online, languages, lambda task: task.close())
    if subject.link.pack is None:
        return HomeScene(services)
    scene: Scene = EVERY_SCREEN[subject.link.pack].open(services, subject.link)
    return scene


def _buttons_of(scene: Scene, names: Sequence[str]) -> list[Widget]:
    """With no figures on them. A blank note keeps a button's name where it will be."""
    buttons: list[Widget] = []
    for control in scene.focusable():
        if isinstance(control, Jewel):
            control.note, control.waiting = "", 0
            buttons.append(control)
        elif isinstance(control, Button) and (
            isinstance(scene, HomeScene) or control.name in names
        ):
            control.note = control.note and " "
            buttons.append(control)
    return buttons


def _sprites_in(floats: Any) -> set[int]:
    found = set()
    for op, values in commands(floats):
        if op in (Op.SPRITE, Op.STAMP):
            found.add(int(values[0]))
        elif op in (Op.STILL, Op.SOFT):
            found |= _sprites_in(values[4 if op is Op.STILL else 1 :])
    return found


class _BackdropDrawnError(Exception):
    """Stops a scene's drawing. What comes after its backdrop moves, or depends on the player."""


class _Canvas(Canvas):
    def __init__(self, sprite_ids: dict[str, int], typesetter: Typesetter, has_words: bool) -> None:
        super().__init__(sprite_ids, typesetter)
        self._has_words = has_words

    def still(
        self, key: Hashable, draw: Callable[[Canvas], None], shift: float = 0, alpha: float = 1
    ) -> None:
        super().still(key, draw)
        raise _BackdropDrawnError

    def text(self, *arguments: Any, **options: Any) -> None:
        if self._has_words:
            super().text(*arguments, **options)


class _Typesetter(Typesetter):
    """It never branches, since only the page knows how wide its fonts are."""

    def __init__(self, formulas: Formulas) -> None:
        self._measure: Any = lambda text, face, size: formulas.input(f"{face:d}:{text}") * size
        self.is_big = False
        self._is_big = formulas.input("big_text")

    def preferred(self, font: Font) -> Font:
        return font.sized(_either(self._is_big, round(font.size * BIG_TEXT), font.size))

    def fitted(self, text: str, font: Font, room: float) -> Font:
        font = self.preferred(font)
        if not text:
            return font
        width = self.width(text, font)
        smaller = max(1, floor(font.size * room / width))
        return font.sized(_either(width <= max(0, room), font.size, smaller))

    def wrap(self, text: str, font: Font, room: float) -> list[str]:
        """No paragraph is recorded."""
        return []


def _either(condition: Any, if_so: Any, if_not: Any) -> Any:
    return condition * if_so + (1 - condition) * if_not
