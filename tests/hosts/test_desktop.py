import asyncio
import errno
import os
import time

import pygame
import pytest

from game.hosts.desktop.host import DesktopHost
from game.hosts.desktop.input import translate
from game.hosts.desktop.painter import Painter
from game.hosts.desktop.storage import FileStorage
from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import write_record
from game.progress.saves import Saves
from game.progress.storage import StorageError, StorageFullError
from game.tools.assets import build_assets
from game.tools.sample_ranks import sample_entries
from game.ui.app import App
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import flat
from game.ui.core.typesetter import Typesetter
from tests.games import AWKWARD_NAMES, LONG_CHAIN_SEED, played, profile_with
from tests.keyboards import KEYS


class WatchedHost(DesktopHost):
    nodes = ()

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.preferred_languages = []

    def show_mirror(self, mirror):
        self.nodes, waiting = [], list(mirror.nodes)
        while waiting:
            self.nodes.append(waiting.pop())
            waiting += self.nodes[-1].children

    def report(self, error):
        raise error

    async def find(self, name, value=None):
        async with asyncio.timeout(30):
            while True:
                for node in self.nodes:
                    if node.name.split(",")[0] == name and value in (None, node.value):
                        return node
                await asyncio.sleep(0.02)

    async def scroll_to(self, name):
        """Something on the second page of a dialog."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_PAGEDOWN, mod=0, unicode=""))
        await self.let_time_pass(0.8)
        assert (await self.find(name)).rect.bottom < self.window.size[1]

    async def let_time_pass(self, seconds):
        """Counted as the game counts: a frame that comes late adds a tenth of a second at most."""
        while seconds > 0:
            began = time.monotonic()
            self.request_frame()
            await asyncio.sleep(0.02)
            seconds -= min(time.monotonic() - began, 0.1)

    async def settle(self):
        async with asyncio.timeout(30):
            while ("busy", "true") in (await self.find("Board")).states:
                await self.let_time_pass(0.02)

    async def click(self, name):
        at = (await self.find(name)).rect.centre
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=at, button=1))
        await self.let_time_pass(0.4)


def test_the_window_imports_plays_draws_exports_and_saves(tmp_path):
    host = WatchedHost(*build_assets(), tmp_path / "saves", tmp_path / "downloads")
    dropped = tmp_path / "dropped.json"
    dropped.write_text(write_record(profile_with(played(2, mode="drop"))))
    host.new_seed = lambda: LONG_CHAIN_SEED

    async def play():
        async with asyncio.TaskGroup() as tasks:
            app, window = tasks.create_task(App(host).run()), tasks.create_task(host.run())
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(dropped)))
            await host.find("Continue")
            for name in ("Cascade", "c3", "d3"):
                await host.click(name)
            await host.find("Moves", "1")
            await host.settle()
            # The chain earns a new sky, whose rays cover the board.
            await host.let_time_pass(3)
            yellow = (await host.find("b1")).rect.inset(14)
            red, green, blue, _ = pygame.transform.average_color(host.window.get_surface(), yellow)
            assert min(red, green) > blue + 50
            for name in ("Pause", "Settings"):
                await host.click(name)
            await host.scroll_to("Export save")
            for _ in range(2):
                await host.click("Export save")
            pygame.event.post(pygame.Event(pygame.QUIT))
            await window
            app.cancel()

    asyncio.run(play())
    pygame.quit()
    bests = Saves(FileStorage(tmp_path / "saves"), pytest.fail).profile.bests
    assert bests == {"cascade": 5940, "drop": 40}
    assert len(list((tmp_path / "downloads").iterdir())) == 2


def test_a_write_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left")

    storage = FileStorage(tmp_path)
    storage.write("gem-cascade:profile", "old")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(StorageFullError):
        storage.write("gem-cascade:profile", "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_folder_that_cannot_be_used_is_a_storage_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError):
        FileStorage(tmp_path / "file").write("key", "text")
    (tmp_path / "key.json").mkdir()
    with pytest.raises(StorageError):
        FileStorage(tmp_path).read("key")


def test_a_save_of_garbage_bytes_is_set_aside_byte_for_byte(tmp_path):
    (tmp_path / "gem-cascade-profile.json").write_bytes(b"{\xff\x00\r\n")
    notices = []
    Saves(FileStorage(tmp_path), notices.append)
    assert "set aside" in notices[0]
    assert next(tmp_path.glob("*set-aside*")).read_bytes() == b"{\xff\x00\r\n"


def test_the_window_takes_a_typed_name_and_draws_any_name(tmp_path):
    host = WatchedHost(*build_assets(), tmp_path, tmp_path)
    host.query = {"screen": "ranks"}
    names = AWKWARD_NAMES
    host.storage.write(RANKS_KEY, write_ranks(sample_entries(len(names), names=names)))

    async def play():
        async with asyncio.TaskGroup() as tasks:
            app, window = tasks.create_task(App(host).run()), tasks.create_task(host.run())
            await host.click("Name")
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Adam"))
            for key in (pygame.K_BACKSPACE, pygame.K_RETURN):
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))
            await host.find("Name", "Ada")
            pygame.event.post(pygame.Event(pygame.QUIT))
            await window
            app.cancel()

    asyncio.run(play())
    pygame.quit()
    assert Saves(host.storage, pytest.fail).profile.settings["name"].value == "Ada"


@pytest.mark.parametrize(("typed", "place", "name"), KEYS.values(), ids=KEYS)
def test_a_shortcut_follows_a_latin_keycap_or_else_its_place(typed, place, name):
    scancode = getattr(pygame, f"KSCAN_{place}")
    event = pygame.Event(pygame.KEYDOWN, key=ord(typed), scancode=scancode, mod=0, unicode=typed)
    assert translate(event).name == name


def test_the_window_keeps_a_clip_on_during_and_after_one_inside_it():
    pygame.init()
    canvas = Canvas({}, Typesetter(lambda *_: 0))
    with canvas.clip(Rect(0, 0, 20, 10)):
        with canvas.clip(Rect(10, 0, 20, 10)):
            canvas.fill(Rect(0, 0, 40, 5), flat(0xFF0000))
        canvas.fill(Rect(0, 5, 40, 5), flat(0xFF0000))
    picture = pygame.Surface((40, 10))
    Painter(*build_assets()).paint(picture, canvas.finish(), 1)

    reds = [[picture.get_at((x, y)).r for x in (5, 15, 25)] for y in (2, 7)]
    assert reds == [[0, 255, 0], [255, 255, 0]]


def test_the_window_paints_a_path_and_a_mirrored_sprite():
    pygame.init()
    assets = build_assets()
    names = [name for sheet in assets.manifest["sheets"].values() for name in sheet["sprites"]]
    canvas = Canvas({name: number for number, name in enumerate(names)}, Typesetter(lambda *_: 0))
    canvas.path([(10, 10), (90, 10)], flat(0xFF0000), 8)
    canvas.sprite("candy/blue/fish", 50, 70, 80)
    canvas.sprite("candy/blue/fish", 150, 70, -80, 80)
    picture = pygame.Surface((200, 120))
    Painter(assets.manifest, assets.folder).paint(picture, canvas.finish(), 1)

    assert [picture.get_at((50, y))[:3] for y in (10, 20)] == [(255, 0, 0), (0, 0, 0)]
    left, right = (pygame.surfarray.array3d(picture)[x : x + 80, 30:110] for x in (10, 110))
    assert (left == right[::-1]).all()
    assert (left != right).any()
