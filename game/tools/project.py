"""Where the project's files are, in a checkout or installed, and how tools fail and talk."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
IS_CHECKOUT = not (PACKAGE / "_project").is_dir()
ROOT = PACKAGE.parent if IS_CHECKOUT else PACKAGE / "_project"
WEB_TEMPLATE = ROOT / "web_template"


class ToolError(Exception):
    """A tool cannot go on. The message says why, and what to do about it."""


def say(message: str) -> None:
    """Progress goes to stderr, which leaves stdout to results."""
    print(message, file=sys.stderr, flush=True)


def run(
    command: Sequence[str | Path],
    what: str,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> str:
    """Run a program quietly and return what it printed."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        details = "\n".join((done.stdout + done.stderr).strip().splitlines()[-12:])
        raise ToolError(f"{what} failed:\n{details}")
    return done.stdout
