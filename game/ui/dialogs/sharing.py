"""Sharing words, and a game as a link to its replay."""

from functools import partial
from typing import Any

from game.messages import N_, _, ngettext
from game.progress import replay
from game.progress.game import Game
from game.ui.core.host import Shared
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Flanked
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_ABOUT = N_("The link holds every move. Whoever opens it can watch, then try the same board.")


def share(services: Services, words: str, link: Link) -> None:
    """Only from a tap or a key."""
    # A desktop window has no address, so it gives a replay's bare code.
    address = services.sharing.address()
    ending = address + link.query if address else link.code or ""
    sharing = services.sharing.share(f"{words}\n{ending}".strip())
    failure = N_("It could not be shared: {cause}")
    services.start(services.stage.notices.reply_when_done(sharing, _outcome, failure))


def replay_buttons(services: Services, game: Game[Any, Any]) -> list[Button]:
    """None for a game whose moves were not all recorded."""
    button = Button(services.kit, _("Share replay"), partial(_open_dialog, services, game), "film")
    return [] if game.log is None else [button]


def with_replay_button(services: Services, game: Game[Any, Any], row: Widget) -> Widget:
    buttons = replay_buttons(services, game)
    return Flanked(row, *buttons) if buttons else row


def _open_dialog(services: Services, game: Game[Any, Any]) -> None:
    kit, stage, code = services.kit, services.stage, replay.encode(game)
    if len(code) > replay.MAX_CODE_LENGTH:
        stage.notices.reply(_("This game is too long to fit in a link."))
        return
    link = Link(replay=code)
    words = ngettext(
        "Gem Cascade, {title}: {count} point. Can you beat it?",
        "Gem Cascade, {title}: {count} points. Can you beat it?",
        game.state.score,
        title=_(MODES[game.mode.name].title),
    )
    send = partial(share, services, words, link)
    rows = (
        Paragraph(kit, _(_ABOUT)),
        Button(kit, _("Share link"), send, "share", theme.PRIMARY_BUTTON),
        # Translators: A button: watch the replay.
        Button(kit, _("Watch"), partial(stage.go, link), "play"),
    )
    # Translators: A noun: the recording of a game.
    stage.open_dialog(_("Replay"), rows, look=stage.scene.look)


def _outcome(shared: Shared) -> str:
    return _("Copied. Paste it anywhere to share it.") if shared == "copied" else ""
