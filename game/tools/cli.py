"""The `gem-cascade` command line."""

import io
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import NoReturn

from game.progress.game import MAX_RECORDED_MOVES
from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError, RefusedError, quoted
from game.rules.fields import parse_count
from game.rules.modes import MODE_MODULES
from game.tools import commands
from game.tools.bots import BOTS
from game.tools.project import ToolError, say

FAILED, MALFORMED, INTERRUPTED = 1, 2, 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other refusal."""
        raise MalformedError(message[:200])


def main(arguments: Sequence[str] | None = None) -> int:
    # Work is spread over the cores by processes, and numpy's own threads would only fight them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Unwinding stops any server that a command has started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Windows gives a pipe or a file a code page, which lacks most letters and a QR code's blocks.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
    except (RefusedError, ToolError, OSError) as error:
        say(f"gem-cascade: {error}")
        return MALFORMED if isinstance(error, MalformedError) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser() -> ArgumentParser:
    parser = _Parser(prog="gem-cascade", description="With no command, plays in a window.")
    parser.set_defaults(run=commands.window)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        # An abbreviation that works today would break when a later flag shares its prefix.
        added = subparsers.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added

    command(commands.build, "build the site into build/web/ and build/web.zip")
    serve = command(commands.serve, "build the site, serve it and print its address")
    serve.add_argument("--lan", action="store_true", help="let a phone in, and show a QR code")
    dev = command(commands.dev, "serve the sources with pygbag: edit, reload, see it")
    server = command(commands.server, "serve the site with online Ranks and sync")
    for each in (serve, dev, server):
        each.add_argument("--port", type=_up_to(65535), help="default: the first free from 8000")
    _add_server(server)
    test = command(commands.test, "run the linters, type checks and tests")
    test.add_argument("--all", action="store_true", help="add Firefox, WebKit, MariaDB and soaks")
    bench = command(commands.bench, "measure every figure that has a budget")
    bench.add_argument(
        "only",
        nargs="*",
        metavar="GROUP",
        help="load, frames, workshop, memory, rules, saves, balance, economy, server, build, "
        "test; default: all but test",
    )
    bench.add_argument("--against", metavar="REF", help="measure this commit too, and give ratios")
    _add_step(command(commands.step, "make one move on a board given as text"))
    _add_play(command(commands.play, "have a bot play, and print its score and replay"))
    verify = command(commands.verify, "replay a code, and print its mode and score")
    verify.add_argument(
        "replay", help="a replay's or a level's code or link, a file with one, or - for stdin"
    )
    _add_levels(subparsers.add_parser("levels", help="check, tune and picture the Trail's levels"))
    _add_languages(subparsers.add_parser("languages", help="update and check the translations"))
    return parser


def _add_languages(languages: ArgumentParser) -> None:
    actions = languages.add_subparsers(title="actions", metavar="ACTION", required=True)
    for name, run, summary in (
        ("update", commands.update_languages, "create or update languages' .po files"),
        ("check", commands.check_languages, "find messages that are missing or wrong"),
    ):
        action = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        action.set_defaults(run=run)
        names = "such as de or pt_BR; default: all that have a file"
        action.add_argument("locales", nargs="*", metavar="LOCALE", help=names)


def _add_server(server: ArgumentParser) -> None:
    server.add_argument(
        "--database",
        metavar="URL",
        default=os.environ.get("GEM_CASCADE_DATABASE") or None,
        help="sqlite:///FILE or mariadb://USER:PASSWORD@HOST/NAME; "
        "default: GEM_CASCADE_DATABASE, or else a file in the user's data folder",
    )
    server.add_argument(
        "--host",
        type=_checked_by(ip_address, "an IP address"),
        default="127.0.0.1",
        metavar="ADDRESS",
        help="0.0.0.0 lets other machines in; default: 127.0.0.1",
    )
    server.add_argument("--site", type=Path, metavar="FOLDER", help="serve this; build nothing")
    server.add_argument(
        "--proxy",
        type=_checked_by(ip_network, "an IP address or a network such as 10.0.0.0/8"),
        action="append",
        default=[],
        metavar="NETWORK",
        help="believe X-Forwarded-For from here; may be repeated",
    )


def _add_levels(levels: ArgumentParser) -> None:
    actions = levels.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        names = "a number, a range such as 21-40, a file or a Workshop link; default: all"
        added.add_argument("levels", nargs="*", metavar="LEVEL", help=names)
        return added

    check = action("check", commands.check_levels, "validate levels and measure bots' win rates")
    check.add_argument("--seed", type=_up_to(MAX_SEED), default=0, help="picks the games")
    check.add_argument("--json", action="store_true", help="print JSON instead of a table")
    check.add_argument("--plot", type=_picture, metavar="FILE", help="draw the curve as a PNG")
    tune = action("tune", commands.tune_levels, "rewrite levels' move limits and star scores")
    for player, games in ((check, 200), (tune, 800)):
        per_level = f"a level; default: {games}"
        player.add_argument("--games", type=_up_to(100_000, least=1), default=games, help=per_level)
    sheet = action("sheet", commands.picture_levels, "draw levels side by side")
    sheet.add_argument("--out", type=_picture, required=True, metavar="FILE", help="a PNG to write")


def _add_step(step: ArgumentParser) -> None:
    step.add_argument("mode", choices=MODE_MODULES)
    step.add_argument("board", help='rows split by /, such as "B D C / C B D / A A A"')
    step.add_argument(
        "move",
        nargs="?",
        help="such as a1-b1, hammer b2, c or b2; without one, the board just settles",
    )
    step.add_argument("--refill", default="", help="the colours that arrive, such as DCE")
    step.add_argument("--next", type=_up_to(99), metavar="TIER", help="the gem to drop or place")
    step.add_argument("--seed", type=_up_to(MAX_SEED), default=0, help="supplies the rest")
    step.add_argument("--gravity", choices=("plain", "slide"), default="plain", help="for candy")


def _add_play(play: ArgumentParser) -> None:
    play.add_argument("mode", choices=MODE_MODULES)
    play.add_argument("--seed", type=_up_to(MAX_SEED), required=True)
    play.add_argument(
        "--level",
        type=_level,
        help="the Trail's level: a number, a file, or a Workshop link or code; default: 1",
    )
    play.add_argument(
        "--moves",
        type=_up_to(MAX_RECORDED_MOVES),
        default=1000,
        help="stop here if the game has not ended; default: 1000",
    )
    play.add_argument("--shape", help="Gem 11's board: hexagon (the default) or square")
    play.add_argument("--bot", choices=BOTS, default="lookahead", help="default: lookahead")


def _up_to(most: int, least: int = 0) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            return parse_count(text, most, least)
        except MalformedError as error:
            raise ArgumentTypeError(str(error)) from None

    return parse


def _level(text: str) -> int | str:
    return _up_to(9999)(text) if text.strip().lstrip("+-").isdigit() else text


def _checked_by(read: Callable[[str], object], kind: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        try:
            read(text)
        except ValueError:
            raise ArgumentTypeError(f"{quoted(text)} is not {kind}") from None
        return text

    return parse


def _picture(text: str) -> Path:
    """Checked first, so that minutes of play are not lost to a slip in the name."""
    file = Path(text)
    if file.suffix.lower() != ".png" or not file.parent.is_dir():
        raise ArgumentTypeError(f"{quoted(text)} is not a .png file in a folder that exists")
    return file
