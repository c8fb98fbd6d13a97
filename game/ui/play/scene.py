"""The one play screen. It joins a mode's board, HUD and listeners to the stage."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.rules.errors import IllegalMoveError
from game.rules.fields import write_json
from game.ui.boards.board import ARROWS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.look import theme
from game.ui.play.controls import Controls
from game.ui.play.feedback import Feedback
from game.ui.play.listener import State
from game.ui.play.mode import OWN_GAME, Context, PlayMode
from game.ui.play.narration import Narrator
from game.ui.play.pause import open_pause, open_takeover
from game.ui.play.scoreboard import Scoreboard
from game.ui.play.state_machine import Play
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


class PlayScene(Scene):
    def __init__(
        self, kind: Any, services: Services, link: Link, context: Context = OWN_GAME
    ) -> None:
        """`kind` is a subclass of PlayMode, which is built from the `Play`."""
        super().__init__(link)
        self.look = kind.look
        session = context.session or kind.open_session(services, link)
        if services.stage.unsaved and session.is_practice:
            session.game = services.stage.unsaved
        self.play = play = Play(services, self, session, context, kind.look)
        mode: PlayMode = kind(play)
        self.mode = play.mode = mode
        self._stage, self._clock = services.stage, services.kit.clock
        self._narrator, self._controls = Narrator(play), Controls(play)
        own = Scoreboard(play), Feedback(play), self._controls
        goals = [play.goal] if play.goal else []
        for goal in goals:
            goal.bar.score = mode.hud.score
        play.listeners = (*own, *mode.listeners, *goals, *context.listeners, mode, self._narrator)
        play.state = State.PAUSED if mode.opens_paused else State.READY
        self.focus = self.board = mode.controller.board
        self.board.is_watched = context.is_watched
        self.parent, self.music = context.parent or mode.parent, mode.music
        self._live = (*mode.hud.widgets, *self._controls.widgets)
        self.children = (*mode.hud.headings, self.board, *self._live, *mode.overlays)

    @property
    def link(self) -> Link:
        screen = self._link.screen if self._link.test else None
        link = self._link._replace(shape=self.play.session.table.shape, screen=screen)
        return self.mode.address(link)

    @property
    def unsaved(self) -> object:
        return None if self.play.context.is_watched else self.play.session.game

    @property
    def sheets(self) -> tuple[str, ...]:
        return self.mode.hud.sheets

    @property
    def status(self) -> tuple[str, Rect]:
        return self.play.status.text, self.play.status.rect

    def introduction(self) -> list[str]:
        return [*super().introduction(), *self._narrator.introduction()]

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self.play.effects.clear()
        self._controls.place(self.mode.hud.layout(viewport))

    def enter(self) -> None:
        play, context = self.play, self.play.context
        if context.greeting and not play.position.moves:
            play.effects.announce(context.title, self.board.rect, height=0.3)
        play.deal()
        self._clock.after(theme.DEAL_TIME, self._warm_up)
        self.mode.on_open()

    def update(self) -> None:
        self.play.update()
        for listener in self.play.listeners:
            listener.update()
        if self.focus and not self.focus.is_visible:
            self.focus = self.board

    def draw(self, canvas: Canvas) -> None:
        self.mode.hud.draw_scenery(canvas)
        for widget in self._live:
            if widget.is_visible:
                widget.draw(canvas)
        self.mode.draw_board(canvas)
        self.play.effects.draw(canvas)
        for listener in self.play.listeners:
            listener.draw(canvas)

    def pause(self) -> None:
        self._clock.cancel(self._warm_up)
        self.play.pause()

    def resume(self) -> None:
        self.focus = self.board
        self.play.resume()

    def hide(self) -> None:
        self.save()
        self.mode.on_hide()

    def save(self) -> None:
        self.play.save()

    def refresh(self) -> None:
        self.save()
        if self.play.context.has_lapsed():
            self._stage.go(self.link)
        elif self.play.session.is_superseded and self._stage.top is self:
            open_takeover(self.play.services)
        for listener in self.play.listeners:
            listener.on_refresh()

    def notice_input(self) -> None:
        if self.play.state is State.PAUSED:
            self.resume()
        self.mode.on_input()

    def take_back(self) -> bool:
        return any(listener.take_back() for listener in self.play.listeners)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.focus = self.board
            return self.board.key(key)
        shortcuts: dict[str, Callable[[], None]] = {
            "r": self.play.restart,
            "p": partial(open_pause, self.play),
            "s": self._narrator.sum_up,
        }
        if key.name in shortcuts and not key.is_repeat:
            shortcuts[key.name]()
        return key.name in shortcuts or any(one.take_key(key) for one in self.play.listeners)

    def _warm_up(self) -> None:
        game = self.play.session.game
        if not game.is_over:
            # On a pasted board, its cascade may be refused as endless.
            with suppress(IllegalMoveError):
                write_json(game.play(game.mode.legal_moves(game.state)[0])[0].to_json())
        for listener in self.play.listeners:
            listener.warm_up()
