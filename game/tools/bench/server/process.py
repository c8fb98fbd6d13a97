"""Runs `gem-cascade server` as a process of its own, on loopback."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.tools.project import ROOT, ToolError


class Running(NamedTuple):
    # Ends with a slash. The API is under api/.
    url: str
    process: subprocess.Popen[str]


def sqlite_in(folder: Path) -> str:
    return f"sqlite:///{folder}/server.sqlite"


@contextmanager
def running_server(site: Path, database_url: str, *flags: str, port: int = 0) -> Iterator[Running]:
    command = [sys.executable, "-m", "game", "server", "--port", str(port), "--site", str(site)]
    command += ["--database", database_url, *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stdout.readline() if process.stdout else ""
            if not greeting.startswith("Play at "):
                raise ToolError("the server did not start")
            yield Running(greeting.split()[2], process)
        finally:
            process.terminate()
