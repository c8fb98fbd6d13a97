"""`gem-cascade test`: every linter, type check and test."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from game.tools import node
from game.tools.programs import install_from_debian
from game.tools.project import IS_CHECKOUT, ROOT, WEB_TEMPLATE, ToolError, say

# A worker takes tests that are next to one another, so a module's fixtures are seldom made twice.
_ON_ALL_CORES = ("--numprocesses=logical", "--dist=worksteal")


def require_checkout(command: str) -> None:
    if not (IS_CHECKOUT and find_spec("playwright")):
        raise ToolError(f"this needs the development tools: run `./build.sh {command}` in a clone")


def run_checks(include_slow: bool) -> None:
    """All of them run even after one fails, so that a single run shows everything to mend."""
    require_checkout("test")
    from game.tools import browsers
    from game.tools.assets import build_assets

    _install_javascript_tools()
    browsers.ensure_chromium()
    if include_slow:
        browsers.ensure_other_engines()
        _ensure_mariadb()
    # Now, or each of pytest's workers would paint it all for itself.
    build_assets()

    python = [sys.executable, "-m"]
    linters = {
        "ruff": [*python, "ruff", "check"],
        "formatting": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "import-linter": [str(Path(sys.executable).with_name("lint-imports"))],
        "JavaScript": [node.program("npm"), "--prefix", str(WEB_TEMPLATE), "run", "-s", "check"],
    }
    failed = []
    with ThreadPoolExecutor() as pool:
        for name, done in zip(linters, pool.map(_run_quietly, linters.values()), strict=True):
            say(f"== {name}")
            print(done.stdout, end="", flush=True)
            if done.returncode:
                failed.append(name)
    say("== pytest")
    tests = [*python, "pytest", "-q", *_ON_ALL_CORES, *(["-m", ""] if include_slow else [])]
    if subprocess.call(tests, cwd=ROOT):
        failed.append("pytest")
    if failed:
        raise ToolError(f"failed: {', '.join(failed)}")


def _run_quietly(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def _ensure_mariadb() -> None:
    from game.tools.bench.server.mariadb import program

    if not program() and not install_from_debian("mariadb-server"):
        raise ToolError("--all needs this installed first: mariadb-server")


def _install_javascript_tools() -> None:
    wanted = (WEB_TEMPLATE / "package-lock.json").read_bytes()
    installed = WEB_TEMPLATE / "node_modules" / "installed-lock.json"
    if not installed.is_file() or installed.read_bytes() != wanted:
        say("Installing the JavaScript linter and type checker")
        node.npm_install(WEB_TEMPLATE, "--include=dev")
        installed.write_bytes(wanted)
