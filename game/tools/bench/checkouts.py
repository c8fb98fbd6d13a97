"""The versions of the game that are measured: this one, and a commit to compare it with."""

import os
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.progress.profile import Profile
from game.progress.record import VERSION, write_record
from game.rules.errors import MalformedError, quoted
from game.tools.project import ROOT, ToolError, run, say

# The first release. Every ratio that is a budget is a ratio to it.
RELEASE = "80d5dfa187b5c607abd4b7cb7fde8e1685c03085"


class Checkout:
    """It runs its own code, with the packages that are installed for this one."""

    def __init__(self, name: str, root: Path, scratch: Path) -> None:
        self.name, self.root, self.scratch = name, root, scratch
        scratch.mkdir()

    @cached_property
    def site(self) -> Path:
        say(f"Building {self.name}")
        self.python("-m", "game", "build")
        return self.scratch / "build" / "web"

    def record_of(self, profile: Profile) -> str:
        """In a version that this checkout reads."""
        return write_record(profile, min(self._save_version, VERSION))

    def python(self, *arguments: str | Path, **variables: str) -> str:
        environment = os.environ | {"PYTHONPATH": str(self.root)} | variables
        command = [sys.executable, "-P", *arguments]
        return run(command, f"Running {self.name}", self.scratch, environment)

    def copy(self, name: str) -> "Checkout":
        """Its sources, with nothing that a build or a linter has left among them."""
        folder = self.scratch / name
        left = (".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "build", "node_modules")
        shutil.copytree(self.root, folder / "source", ignore=shutil.ignore_patterns(*left))
        return Checkout(self.name, folder / "source", folder / "scratch")

    @cached_property
    def _save_version(self) -> int:
        return int(self.python("-c", "from game.progress.record import VERSION; print(VERSION)"))


class Bench(NamedTuple):
    """What a group of measurements is given to work with."""

    # This one comes first.
    checkouts: list[Checkout]

    @property
    def ours(self) -> Checkout:
        return self.checkouts[0]


def commit_named(ref: str, repository: Path = ROOT) -> str:
    if not (shutil.which("git") and (repository / ".git").exists()):
        raise ToolError("--against needs git, and a clone of the project")
    command = ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"]
    found = subprocess.run(command, cwd=repository, capture_output=True, text=True, check=False)
    if found.returncode or not found.stdout.strip().isalnum():
        raise MalformedError(f"{quoted(ref)} is not a commit in this clone")
    return found.stdout.strip()


def check_out(commit: str, folder: Path, repository: Path = ROOT) -> Checkout:
    source = folder / "source"
    run(["git", "clone", "--shared", "--no-checkout", repository, source], "git clone")
    run(["git", "checkout", "--detach", commit], "git checkout", source)
    # Or Python would find the installed package, and this version would be compared with itself.
    if not (source / "game" / "__main__.py").is_file():
        raise MalformedError(f"commit {commit[:7]} has no game to measure")
    return Checkout(commit[:7], source, folder / "scratch")
