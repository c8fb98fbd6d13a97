"""Sharing words, and a game as a link to its replay."""

from collections.abc import Awaitable
from functools import partial
from typing import Any

from game.progress import replay
from game.progress.game import Game
from game.ui.core.host import HostError, Shared
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Flanked
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_ABOUT = "The link holds every move. Whoever opens it can watch, then try the same board."
_TOO_LONG = "This game is too long to fit in a link."


def share(services: Services, words: str, link: Link) -> None:
    """Only from a tap or a key."""
    # A desktop window has no address, so it gives a replay's bare code.
    address = services.sharing.address()
    ending = address + link.query if address else link.code or ""
    services.start(_report(services, services.sharing.share(f"{words}\n{ending}".strip())))


def replay_buttons(services: Services, game: Game[Any, Any]) -> list[Button]:
    """None for a game whose moves were not all recorded."""
    button = Button(services.kit, "Share replay", partial(_offer, services, game), "film")
    return [] if game.log is None else [button]


def with_replay_button(services: Services, game: Game[Any, Any], row: Widget) -> Widget:
    buttons = replay_buttons(services, game)
    return Flanked(row, *buttons) if buttons else row


def _offer(services: Services, game: Game[Any, Any]) -> None:
    kit, stage, code = services.kit, services.stage, replay.encode(game)
    if len(code) > replay.MAX_CODE_LENGTH:
        stage.notices.reply(_TOO_LONG)
        return
    link, title = Link(replay=code), MODES[game.mode.name].title
    words = f"Gem Cascade, {title}: {game.state.score:,} points. Can you beat it?"
    send = partial(share, services, words, link)
    rows = (
        Paragraph(kit, _ABOUT),
        Button(kit, "Share link", send, "share", theme.PRIMARY_BUTTON),
        Button(kit, "Watch", partial(stage.go, link), "play"),
    )
    stage.open_dialog("Replay", rows)


async def _report(services: Services, sharing: Awaitable[Shared]) -> None:
    try:
        if await sharing == "copied":
            services.stage.notices.reply("Copied. Paste it anywhere to share it.")
    except HostError as error:
        services.stage.notices.reply(f"It could not be shared: {error}")
