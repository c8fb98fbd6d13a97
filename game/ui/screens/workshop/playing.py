"""Plays a made level, as its maker or as the friend who was sent it. Either way it is practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.levels.draft import Draft
from game.levels.soundness import verdict_on
from game.messages import _, format_number
from game.progress.replay import encode
from game.progress.trail.session import TrailSession
from game.progress.workshop.kept import KeptLevel
from game.progress.workshop.sending import SentLevel, check, deal, read_sent, win_on
from game.rules.errors import RefusedError
from game.rules.mode import Event
from game.rules.trail.level import Level
from game.rules.trail.level_text import format_level
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.dialogs.sharing import share
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.modes.trail.goals import Goals, shortfall_in_words
from game.ui.modes.trail.losing import LOSS_TITLES
from game.ui.modes.trail.mode import open_scene as open_level
from game.ui.modes.trail.stars import Stars
from game.ui.play.checking import CheckingScene
from game.ui.play.end_panel import Ending, home_button
from game.ui.play.listener import Listener
from game.ui.play.mode import Context
from game.ui.play.scene import PlayScene
from game.ui.screens.workshop.actions import is_kept, keep, start_level
from game.ui.screens.workshop.editing import editing_of
from game.ui.screens.workshop.sharing import open_sharing
from game.ui.shell.links import WORKSHOP, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Row, Trio
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

# The height of screen below which the stars are small.
_SHORT = 620


def open_scene(services: Services, link: Link) -> Scene:
    if link.test:
        return _OwnGame(services, link.test).scene
    sent = read_sent(link.custom or "")
    left = services.scratch.pop(__name__, None)
    if link.is_resumed and isinstance(left, TrailSession):
        return _SentGame(services, link, sent, left).scene
    title, steps = _("Checking the level"), len(sent.win.moves) + 1
    return CheckingScene(
        services,
        link,
        title,
        check(sent),
        steps,
        lambda _last: _SentGame(services, link, sent).scene,
    )


class _OwnGame(Listener):
    """The maker's own game. Each try is a new deal, and a win is kept as the level's proof."""

    def __init__(self, services: Services, key: str) -> None:
        self._services, self._editing = services, editing_of(services, key)
        level, faults = verdict_on(self._editing.editor.draft.text)
        if level is None:
            raise RefusedError(_("its level has a fault: {cause}", cause=faults[0].cause))
        self._level: Level = level
        self._session = _session_of(services, level, services.new_seed)
        context = Context(
            self._session,
            note=_("Win your level to share it"),
            ending=self._ending,
            parent=self._editing.link,
            footer=self._edit_button(),
            pause_buttons=lambda: [self._edit_button()],
            listeners=(self,),
        )
        self.scene: PlayScene = open_level(services, self._editing.test_link, context)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        game, editor = self._session.game, self._editing.editor
        if game.state.outcome == "won":
            editor.refresh()
            earlier = win_on(self._level, editor.kept.win)
            if not earlier or game.state.score > earlier.score:
                editor.keep_win(encode(game))

    def _edit(self) -> None:
        self._services.stage.go(self._editing.link)

    def _edit_button(self) -> Button:
        return Button(self._services.kit, _("Edit"), self._edit, "pencil", theme.BLUE_BUTTON)

    def _ending(self) -> Ending:
        services, edit = self._services, self._edit_button()
        again = Button(services.kit, _("Retry"), self.scene.play.play_again, "restart")
        if self._session.game.state.outcome != "won":
            again.look = theme.PRIMARY_BUTTON
            return _loss(services, self._session)._replace(
                buttons=lambda: (again, edit), back=self._edit
            )
        action = partial(open_sharing, services, self._editing, self._level)
        send = Button(services.kit, _("Share"), action, "share", theme.PRIMARY_BUTTON)
        words = _("That proves it can be won, so it is ready to share.")
        return _win(services, self._session, _("You won it!"), words)._replace(
            buttons=lambda: (send, Row(edit, again)), back=self._edit
        )


class _SentGame:
    """A friend's game, dealt as the maker's was."""

    def __init__(
        self, services: Services, link: Link, sent: SentLevel, left: TrailSession | None = None
    ) -> None:
        self._services, self._sent, code = services, sent, link.custom or ""
        self._kept = KeptLevel(Draft.from_text(format_level(sent.level)).text, code, is_sent=True)
        self._session = left or _session_of(services, sent.level, lambda: sent.win.seed)
        context = Context(
            self._session,
            note=_("A level made in the Workshop"),
            target=(_("To beat"), sent.win.score),
            ending=self._ending,
            parent=WORKSHOP,
            footer=_target(sent.win.score),
            pause_buttons=lambda: [self._keep_button()],
        )
        self.scene: PlayScene = open_level(services, link, context)

    def _keep_button(self) -> Button:
        is_there = is_kept(self._services, self._kept)
        name, icon = (_("Kept"), "tick") if is_there else (_("Keep level"), "keep")
        return Button(self._services.kit, name, partial(keep, self._services, self._kept), icon)

    def _ending(self) -> Ending:
        services, attempt, target = self._services, self._session.game.state, self._sent.win.score
        lead = attempt.score - target
        if attempt.outcome != "won":
            ending = _loss(services, self._session)
        elif lead > 0:
            words = _("That is {lead} more than the sender's {score}.", lead=lead, score=target)
            ending = _win(services, self._session, _("You beat it!"), words)
        else:
            short = _("That is {lack} short of the sender's {score}.", lack=-lead, score=target)
            words = short if lead else _("The sender scored exactly the same.")
            ending = _win(services, self._session, _("Level complete!"), words)
        return ending._replace(buttons=self._buttons, back=partial(services.stage.go, WORKSHOP))

    def _buttons(self) -> Sequence[Widget]:
        services, kit, go = self._services, self._services.kit, self._services.stage.go
        again = Button(kit, _("Retry"), self.scene.play.play_again, "restart", theme.PRIMARY_BUTTON)
        watch = Button(kit, _("Solution"), self._watch_solution, "eye")
        remix = Button(kit, _("Remix"), partial(start_level, services, self._kept.text), "pencil")
        return (
            Trio(
                again,
                Button(kit, _("Workshop"), partial(go, WORKSHOP), "back"),
                home_button(services),
            ),
            Row(watch, Button(kit, _("Send back"), self._send_back, "share")),
            Row(self._keep_button(), remix),
        )

    def _watch_solution(self) -> None:
        """Back returns to this ending, from which the game can still be sent back."""
        code, self._services.scratch[__name__] = self._kept.win, self._session
        self._services.stage.go(Link(replay=code, back=Link(custom=code, is_resumed=True)))

    def _send_back(self) -> None:
        game = self._session.game
        words = _(
            "Watch my game of your level “{name}”. I scored {score}.",
            name=self._sent.level.name,
            score=game.state.score,
        )
        share(self._services, words, Link(replay=encode(game)))


def _session_of(services: Services, level: Level, seed: Callable[[], int]) -> TrailSession:
    return TrailSession(
        services.saves, seed, lambda: False, practice_seed=0, deal=lambda _seed: deal(level, seed())
    )


def _win(services: Services, session: TrailSession, title: str, words: str) -> Ending:
    is_short = services.stage.viewport.safe.height < _SHORT
    stars = Stars(services.kit, session.game.state.stars, 62 if is_short else 92)

    def on_open(panel: Dialog) -> None:
        panel.backlight = stars.draw_rays
        stars.award()

    return Ending(
        title,
        [stars],
        words=words,
        has_confetti=True,
        mood=Mood.DANCE,
        sound="victory",
        on_open=on_open,
    )


def _loss(services: Services, session: TrailSession) -> Ending:
    attempt = session.game.state
    goals = Goals(services.kit, attempt.level, attempt.wanted)
    words = shortfall_in_words(attempt.wanted, attempt.level.goals) * any(attempt.wanted.values())
    return Ending(
        _(LOSS_TITLES[attempt.outcome]), (), goals, words, mood=Mood.SLUMP, sound="defeat"
    )


def _target(score: int) -> Picture:
    def paint(canvas: Canvas, rect: Rect) -> None:
        (x, y), room = rect.centre, rect.width - 16
        canvas.surface(rect, theme.PLAQUE)
        canvas.text(_("To beat"), Point(x, y - 13), theme.CANDY.status.sized(13), room=room)
        canvas.text(format_number(score), Point(x, y + 9), theme.CANDY.event.sized(24), room=room)

    return Picture(paint, words=str(score), role="output", name=_("To beat"), is_still=True)
