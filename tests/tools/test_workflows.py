"""The GitHub workflows, checked by actionlint. Without it this fails; it is never skipped."""

import shutil
import subprocess

import pytest

from game.tools.cache import cached
from game.tools.project import ROOT, run

WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yml"))
PACKAGE = "actionlint>=1.7"


def install(folder):
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if installer is None:
        pytest.fail("put actionlint on PATH, or micromamba or conda, which can install it")
    source = ["--override-channels", "-c", "conda-forge", "--no-deps"]
    run([installer, "create", "-qy", "-p", folder / "env", *source, PACKAGE], "Getting actionlint")


@pytest.fixture(scope="module")
def lint():
    program = shutil.which("actionlint") or (
        cached("actionlint", [PACKAGE], install) / "env/bin/actionlint"
    )
    return lambda *files: subprocess.run([program, *files], capture_output=True, text=True)


def test_the_workflows_are_sound(lint):
    assert [file.stem for file in WORKFLOWS] == ["ci", "pages"]
    result = lint(*WORKFLOWS)
    assert (result.returncode, result.stdout) == (0, "")


def test_a_broken_workflow_would_be_caught(lint, tmp_path):
    broken = tmp_path / "pages.yml"
    broken.write_text(WORKFLOWS[-1].read_text().replace("needs: build", "needs: built"))
    assert '"built" which does not exist' in lint(broken).stdout
