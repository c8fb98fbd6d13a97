"""Installs the programs that tests need and that pip cannot supply."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.tools.cache import cached
from game.tools.project import ToolError, run


def install_from_debian(*packages: str) -> bool:
    """Only as root: a test command has no business asking for a password."""
    if sys.platform == "win32" or not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    steps = (["update"], ["install", "--yes", *packages])
    return not any(
        subprocess.call(["apt-get", "-qq", *step], env=environment, stdout=subprocess.DEVNULL)
        for step in steps
    )


def from_conda_forge(name: str) -> str:
    """The path of a program that Debian lacks. One on PATH will do."""

    def install(folder: Path) -> None:
        installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if installer is None:
            raise ToolError(f"put {name} on PATH, or micromamba or conda, which can install it")
        source = ["--override-channels", "-c", "conda-forge"]
        run([installer, "create", "-qy", "-p", folder / "env", *source, name], f"Getting {name}")

    return shutil.which(name) or str(cached(name, [name], install) / "env/bin" / name)
