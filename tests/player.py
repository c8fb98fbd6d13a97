"""Plays the whole app on the headless host, through the mirror and the pointer alone."""

import asyncio
from functools import cache
from gettext import NullTranslations
from itertools import count
from math import dist, isfinite
from pathlib import Path
from urllib.parse import parse_qsl

from game.artwork.sounds.catalogue import BANKS
from game.artwork.sprites.catalogue import sheets
from game.hosts.headless import HeadlessHost
from game.hosts.manifest import Manifest
from game.messages import english_of, use_catalogue
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.drop.mode import Column
from game.rules.notation import Cell
from game.rules.time_attack import Timed
from game.ui.app import App
from game.ui.core.draw_list import Op, commands
from game.ui.core.host_events import Activate, Device, Key, Pointer
from game.ui.look.theme import SCRIM
from game.ui.shell.panel_guard import BURST_GAP


@cache
def manifest():
    """Every sprite's name in its pack, with nothing painted."""
    packs = {
        pack: {"file": "", "sprites": dict.fromkeys(painters)}
        for pack, painters in sheets(Path("unused")).items()
    }
    return Manifest(sheets=packs, sounds={}, code={}, tracks={}, faces=[], languages={})


@cache
def sprite_names():
    return [name for sheet in manifest()["sheets"].values() for name in sheet["sprites"]]


def _flattened(nodes):
    found = []
    for node in nodes:
        found.append(node)
        if node.children:
            found += _flattened(node.children)
    return found


class _Loop(asyncio.SelectorEventLoop):
    """Knows when it has nothing to do, as at nearly every tick."""

    _has_work = False

    def call_soon(self, *arguments, **options):
        self._has_work = True
        return super().call_soon(*arguments, **options)

    def let_tasks_run(self):
        """Enough turns for a screen to load its packs and sheets, which takes no game time."""
        for _ in range(16):
            if not self._has_work:
                break
            self._has_work = False
            self.stop()
            self.run_forever()


class Player:
    def __init__(self, storage, query="", width=390, height=844, rate=60, **device):
        hour, unreachable = device.pop("hour", 0), set(device.pop("unreachable", ()))
        today, server = device.pop("today", None), device.pop("server", None)
        first_seed = device.pop("first_seed", 1)
        catalogues, preferred = device.pop("catalogues", {}), device.pop("preferred", ())
        device = Device(width, height, **device)
        self.host = HeadlessHost(manifest(), storage, device, dict(parse_qsl(query, True)))
        self.host.local_hour, self.host.unreachable = hour, unreachable
        self.host.local_date = today or self.host.local_date
        self.host.server, self.host.new_seed = server, count(first_seed).__next__
        self.host.catalogues, self.host.preferred_languages = catalogues, preferred
        self.expects_errors = False
        self.now, self.tick, self.frames = 0.0, 1 / rate, 0
        self._due = 0.0
        self._listed, self._nodes = None, []
        self._loop = _Loop()
        self._running = self._loop.create_task(App(self.host).run())
        # A Daily or a replay loads one screen after another.
        for _ in range(4):
            if self.host.client is None:
                self._run_errands()
        self.step()

    def close(self):
        self._run_errands()
        self._running.cancel()
        self._loop.run_until_complete(asyncio.wait([self._running]))
        self._loop.close()
        if self.host.catalogues:
            use_catalogue(NullTranslations())
        packs = {"core", *self.asked("load_sounds")} & BANKS.keys()
        assert set(self.asked("play")) <= {sound for pack in packs for sound in BANKS[pack]}

    def step(self):
        """One tick of the screen, which draws a frame only if the game has asked for one."""
        self.now += self.tick
        self._run_errands()
        if self.host.wants_frame or self.now + 1e-6 >= self._due:
            self.host.wants_frame = False
            self.frame = self.host.client.frame(self.now)
            self.frames += 1
            self._due = self.now + self.frame.wait
            assert isfinite(sum(self.frame.draw_list))
        if self.host.errors and not self.expects_errors:
            raise self.host.errors[0]

    def _run_errands(self):
        self._loop.let_tasks_run()
        if self._running.done():
            self._running.result()

    def wait(self, seconds):
        for _ in range(round(seconds / self.tick)):
            self.step()

    def send(self, event):
        was_used = self.host.client.handle(event, self.now)
        self.host.wants_frame = True
        self.step()
        return was_used

    def press(self, *keys):
        for key in keys:
            self.send(Key(key))

    def nodes(self, role=None):
        if self._listed is not self.host.mirror:
            self._listed, self._nodes = self.host.mirror, _flattened(self.host.mirror.nodes)
        return [node for node in self._nodes if role is None or node.role == role]

    def names(self, role):
        return [node.name for node in self.nodes(role)]

    def english_names(self, role):
        return [english_of(node.name) for node in self.nodes(role)]

    def node(self, name):
        """By its name in English or, for a cell, by the part before the comma."""
        named = ((node, english_of(node.name)) for node in self.nodes())
        (found,) = [node for node, own in named if name in (own, own.split(",")[0])]
        return found

    def centre(self, name):
        return [axis * self.host.mirror.zoom for axis in self.node(str(name)).rect.centre]

    def state(self, name, state):
        return dict(self.node(str(name)).states).get(state)

    def figure(self, name):
        return int(self.node(name).value)

    @property
    def status(self):
        return self.nodes("status")[0].value

    @property
    def announcement(self):
        return self.nodes("log")[0].value.strip()

    @property
    def words(self):
        return " ".join(node.value for node in self.nodes() if node.role != "log")

    @property
    def focus(self):
        return next((n.name for n in self.nodes() if n.id == self.host.mirror.focus), None)

    def asked(self, call):
        return [argument for name, argument in self.host.calls if name == call]

    def tap(self, name):
        at = self.centre(name)
        self.send(Pointer("down", *at))
        self.send(Pointer("up", *at))

    def activate(self, name):
        """As a screen reader does."""
        self.send(Activate(self.node(str(name)).id))

    def choose(self, *names):
        """Tap buttons, waiting out the fade after each."""
        for name in names:
            self.tap(name)
            self.wait(0.5)

    def go_on(self):
        """Next on a win's panel, and the journey along the map that may follow."""
        self.choose("Next")
        for _ in range(round(5 / self.tick)):
            if self.nodes("grid"):
                return
            self.step()
        raise AssertionError("the next level never opened")

    def drag(self, source, target):
        start, end = self.centre(source), self.centre(target)
        for event in (Pointer("down", *start), Pointer("move", *end), Pointer("up", *end)):
            self.send(event)

    def play(self, move):
        """Any move but an undo, boosters included."""
        match move:
            case Column():
                self.tap(f"{move}1")
            case Cell():
                self.tap(move)
            case Hammer(cell):
                self.tap("Smash")
                self.tap(cell)
            case FreeSwap(swap):
                self.tap("Swap")
                self.drag(*swap)
            case Shuffle():
                self.tap("Mix")
            case Timed(_, swap):
                self.drag(*swap)
            case _:
                self.drag(*move)

    def await_dialog(self):
        """Its title, once it has opened and takes taps."""
        for _ in range(round(60 / self.tick)):
            if self.nodes("dialog"):
                self.wait(BURST_GAP + self.tick)
                return self.names("dialog")[0]
            self.step()
        raise AssertionError("no dialog opened")

    def settle(self):
        """Wait for the board to rest, and return each status that showed on the way."""
        seen = [self.status]
        for _ in range(round(120 / self.tick)):
            if self.state("Board", "busy") == "false":
                return list(dict.fromkeys(seen))
            self.step()
            seen.append(self.status)
        raise AssertionError("the board never came to rest")

    def top_commands(self):
        """Those of the last frame, but for a scene that is frozen under a dialog."""
        drawn = list(commands(self.frame.draw_list))
        if not self.nodes("dialog"):
            return drawn
        paints = [op == Op.FILL and values[5] for op, values in drawn]
        # In a dialog's first frame, neither it nor the scrim shows yet.
        return drawn[paints.index(SCRIM.top) :] if SCRIM.top in paints else []

    def drawn_sprites(self):
        """The name, centre and width of each sprite in the last frame, outside any still."""
        return [
            (sprite_names()[int(values[0])], *values[1:4])
            for op, values in self.top_commands()
            if op in (Op.SPRITE, Op.STAMP) and values[5]
        ]

    def sprites_on(self, name):
        """The sprites that are centred on a node, such as a cell."""
        centre = self.node(str(name)).rect.centre
        return [sprite for sprite, x, y, _ in self.drawn_sprites() if dist((x, y), centre) < 2]

    def gems(self):
        """The tier on each cell of a merge board that has a gem."""
        names = [name for name in self.names("gridcell") if "tier" in name]
        return {name.split(",")[0]: int(name.split()[-1]) for name in names}

    def drawn_text(self):
        texts = (values[10:] for op, values in self.top_commands() if op == Op.TEXT and values[8])
        return ["".join(chr(int(code)) for code in codes) for codes in texts]
