"""Joins a host to the stage. Frames and input are synchronous; the event loop does the rest."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial

from game.progress.saves import Saves
from game.ui.app.back_button import go_back
from game.ui.app.crash_screen import open_crash_dialog
from game.ui.app.date_watch import DateWatch
from game.ui.app.loader import Loader
from game.ui.app.mirror_updates import MirrorUpdates
from game.ui.app.navigation import Navigation
from game.ui.app.traits import remember_traits
from game.ui.core.canvas import Canvas
from game.ui.core.clock import FULL_RATE, Clock
from game.ui.core.host import CORE, Frame, Host
from game.ui.core.host_events import Device, Event, FileChosen, Key, Pointer, Signal
from game.ui.core.kit import Kit
from game.ui.core.languages import Languages
from game.ui.core.settings import Settings
from game.ui.core.typesetter import Typesetter
from game.ui.dialogs.export_import import import_save
from game.ui.dialogs.reminders import remind
from game.ui.shell.links import HOME, Link
from game.ui.shell.online_loader import OnlineLoader
from game.ui.shell.scene import DialogScene, Scene
from game.ui.shell.services import Services
from game.ui.shell.stage import Stage
from game.ui.shell.zoom import viewport_for, zoom_for

# A frame later than this is a stall, and animations wait for it instead of jumping.
_LONGEST_STALL = 0.1


class App:
    def __init__(self, host: Host) -> None:
        self._host = host
        # First, since reading the save may already have something to say.
        self._languages = Languages(host)
        self._clock = Clock()
        self._notices: list[str] = []
        self._saves = Saves(host.storage, self._notices.append)
        self._date_watch = DateWatch(host.today, self._saves, self._clock)
        self._profile_at_start = self._saves.profile
        self._settings = Settings(self._saves, host.device)
        self._kit = Kit(self._clock, self._settings, Typesetter(host.measure), host)
        self._loader = Loader(host, self._notify)
        self._online = OnlineLoader(host)
        self._navigation = Navigation(self._loader, lambda: self._services, self._notices.append)
        self._reset_stage()
        self._crash_scene: Scene | None = None
        self._host_time: float | None = None
        self._wait = FULL_RATE
        self._layout_settings = (False, False)
        self._mirror = MirrorUpdates(host, self._clock)
        self._has_drawn = asyncio.Event()

    async def run(self) -> None:
        """Runs until it is cancelled."""
        await self._host.load_art(CORE)
        await self._open(self._navigation.first_link(self._host.query))
        self._stage.performance_marks.append("playable")
        self._host.attach(self)
        await self._has_drawn.wait()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._loader.run())
            try:
                while True:
                    await self._open(await self._stage.next_destination())
            finally:
                self._stage.scene.save()

    def frame(self, now: float) -> Frame:
        try:
            return self._frame(now)
        except Exception as error:  # noqa: BLE001 - whatever broke, the player needs a way out
            self._crash(error)
            return self._frame(now)

    def handle(self, event: Event, now: float) -> bool:
        try:
            self._catch_up(now)
            return self._handle(event)
        except Exception as error:  # noqa: BLE001
            self._crash(error)
            return True

    def _reset_stage(self) -> None:
        host, kit = self._host, self._kit
        self._canvas = Canvas(host.sprite_ids, kit.type)
        self._stage = Stage(kit, viewport_for(self._settings.device))
        self._services = Services(
            host, kit, self._saves, self._stage, self._online, self._languages, self._start
        )

    async def _open(self, link: Link) -> None:
        screens: list[str] = []
        try:
            screens = await self._navigation.open(link, self._follow_settings)
            # Any dialog that is open by now is one that the link asked for.
            self._stage.input.panel_guard.disarm()
        except Exception as error:  # noqa: BLE001
            self._crash(error, link)
        self._loader.load_extras(screens, self._stage.scene.sheets)
        self._tell_online("opened")
        remember_traits(self._services, self._profile_at_start)
        self._show_change()

    async def _import(self, content: bytes | None) -> None:
        try:
            await import_save(self._services, content)
        except Exception as error:  # noqa: BLE001
            self._crash(error)
        self._show_change()

    def _start(self, task: Coroutine[None, None, None]) -> None:
        async def contained() -> None:
            try:
                await task
            except Exception as error:  # noqa: BLE001 - whatever broke, play goes on
                self._host.report(error)
            self._show_change()

        self._loader.start(contained())

    def _tell_online(self, event: str) -> None:
        """Each event is a chance to load the pack."""
        if self._online.client:
            self._online.client.on_event(event)
        elif self._host.has_server:
            self._start(self._online.connect(self._services))

    def _notify(self, notice: str) -> None:
        self._notices.append(notice)
        self._show_change()

    def _show_change(self) -> None:
        self._mirror.invalidate()
        self._host.request_frame()

    def _frame(self, now: float) -> Frame:
        self._catch_up(now)
        while self._notices:
            self._stage.notices.add(self._notices.pop(0))
        if self._date_watch.catch_up():
            self._stage.refresh()
        self._stage.scene.update()
        self._loader.set_music(self._stage.scene.music if self._settings.is_on("music") else "")
        self._loader.follow_sheets(self._stage.scene.sheets)
        self._stage.draw(self._canvas)
        zoom = zoom_for(self._settings.device)
        self._wait = self._clock.end_frame()
        self._mirror.update(self._stage, zoom, self._wait)
        # On the home screen with nothing open or still to be read, and with everything saved.
        is_idle = self._mirror.location == (HOME.query, 0) and not self._stage.notices.text
        self._host.allow_update(is_idle and not self._saves.trouble)
        self._keep_language()
        self._has_drawn.set()
        return Frame(self._canvas.finish(), zoom, self._wait)

    def _keep_language(self) -> None:
        if self._saves.profile is not self._profile_at_start:
            self._languages.keep_if_saved()

    def _catch_up(self, now: float) -> None:
        previous = now if self._host_time is None else self._host_time
        # A frame's timestamp can be a little earlier than that of the event before it.
        self._host_time = max(now, previous)
        self._follow_settings()
        self._clock.advance(min(self._host_time - previous, self._wait + _LONGEST_STALL))

    def _follow_settings(self) -> None:
        self._clock.reduced_motion = self._settings.is_on("reduced_motion")
        is_big, has_badges = self._settings.is_on("big_text"), self._settings.is_on("badges")
        if (is_big, has_badges) != self._layout_settings:
            self._layout_settings, self._kit.type.is_big = (is_big, has_badges), is_big
            self._stage.layout(viewport_for(self._settings.device))

    def _handle(self, event: Event) -> bool:
        # An event brings a frame at once, however long the screen had meant to rest.
        self._wait = FULL_RATE
        self._mirror.invalidate()
        match event:
            case Device():
                self._settings.device = event
                self._stage.layout(viewport_for(event))
            case Signal(name):
                self._signal(name)
            case FileChosen(content):
                if not self._stage.scene.take_file(content):
                    self._loader.start(self._import(content))
            case Key("Escape", _, is_repeat) if not self._stage.input.keyboard.field:
                if not is_repeat:
                    go_back(self._stage, self._loader)
            case _:
                if not (isinstance(event, Pointer) and event.phase == "move"):
                    self._check_other_tabs()
                return self._stage.handle(event, zoom_for(self._settings.device))
        return True

    def _check_other_tabs(self) -> None:
        """Done before input too, because word of another tab's save can come late or never."""
        before = self._saves.profile
        self._saves.refresh()
        if self._saves.profile != before:
            self._stage.refresh()

    def _signal(self, name: str) -> None:
        if name == "back":
            # The browser has left its history entry even if nothing closes, so tell it again.
            self._mirror.location = None
            go_back(self._stage, self._loader)
        elif name == "hidden":
            self._stage.input.pointers.cancel()
            self._stage.input.keyboard.stop_typing()
            self._stage.scene.hide()
            self._keep_language()
            remember_traits(self._services, self._profile_at_start)
            self._host_time = None
        else:
            self._saves.refresh()
            self._date_watch.catch_up(at_once=True)
            self._stage.refresh()
            if name == "new day":
                remind(self._services)
        self._tell_online(name)

    def _crash(self, error: Exception, link: Link | None = None) -> None:
        """If the crash screen itself fails, the error goes on up to the host."""
        with suppress(Exception):
            self._stage.scene.save()
        self._saves.stop()
        if self._stage.scene is self._crash_scene:
            raise error
        self._host.report(error)
        link = link or self._stage.scene.link
        marks = self._stage.performance_marks
        self._clock.reset()
        self._mirror.invalidate()
        self._reset_stage()
        self._stage.performance_marks = marks
        # The new input has not seen the input that may have led here.
        self._stage.input.panel_guard.note_input()
        open_dialog = partial(open_crash_dialog, self._services, error, link)
        self._crash_scene = DialogScene(link, open_dialog)
        self._stage.show(self._crash_scene)
