"""Node and the npm packages that the build needs."""

import shutil
from functools import cache
from pathlib import Path

from game.tools.cache import cached
from game.tools.project import WEB_TEMPLATE, ToolError, run, say

_OLDEST_NODE = 20
RUNNER = "run-python.mjs"
PACKAGE_FILES = (WEB_TEMPLATE / "package.json", WEB_TEMPLATE / "package-lock.json")


@cache
def program(name: str) -> str:
    """The path of `node` or `npm`."""
    node, wanted = shutil.which("node"), shutil.which(name)
    version = run([node, "--version"], "Node").lstrip("v") if node else "0"
    if wanted is None or int(version.split(".")[0]) < _OLDEST_NODE:
        raise ToolError(
            f"Node {_OLDEST_NODE} or later, with npm, is needed: see https://nodejs.org"
        )
    return wanted


def npm_install(folder: Path, *flags: str) -> None:
    command = [program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", *flags]
    run(command, "Installing the npm packages", folder)


@cache
def packages() -> Path:
    """A node_modules folder with Pyodide, the fonts and the bundler."""

    def install(folder: Path) -> None:
        say("Installing Pyodide and the fonts")
        for file in PACKAGE_FILES:
            shutil.copy(file, folder)
        npm_install(folder, "--omit=dev")

    return cached("npm", PACKAGE_FILES, install) / "node_modules"


def run_in_pyodide(script: str, work: Path, *library: Path) -> None:
    """Run one of web_template/node's scripts in the page's own Python, with `work` at /job."""
    scripts = WEB_TEMPLATE / "node"
    arguments = [packages() / "pyodide", scripts / script, work, *library]
    run([program("node"), scripts / RUNNER, *arguments], "Compiling for the page")


def esbuild() -> list[str | Path]:
    """Not the one in .bin, which on Windows is a batch file and splits a path at an &."""
    return [program("node"), packages() / "esbuild/bin/esbuild"]


def bundle(entry: Path) -> bytes:
    """A script with everything it imports, or a style sheet, minified."""
    flags = [
        "--bundle",
        "--minify",
        "--target=safari16.4",
        "--loader:.py=text",
        "--log-level=error",
    ]
    return run([*esbuild(), entry, *flags], f"Bundling {entry.name}").encode()
