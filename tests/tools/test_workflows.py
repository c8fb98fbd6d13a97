"""The GitHub workflows, checked by actionlint."""

import subprocess

import pytest

from game.tools.programs import from_conda_forge
from game.tools.project import ROOT

WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yml"))

# Few machines have actionlint, and the usual tests should need only Python and Node.
pytestmark = pytest.mark.slow


def lint(*files):
    return subprocess.run([from_conda_forge("actionlint"), *files], capture_output=True, text=True)


def test_the_workflows_are_sound():
    assert [file.stem for file in WORKFLOWS] == ["ci", "pages"]
    result = lint(*WORKFLOWS)
    assert (result.returncode, result.stdout) == (0, "")


def test_a_broken_workflow_would_be_caught(tmp_path):
    broken = tmp_path / "pages.yml"
    broken.write_text(WORKFLOWS[-1].read_text().replace("needs: build", "needs: built"))
    assert '"built" which does not exist' in lint(broken).stdout
