"""Nothing needs a compiler to install. These ask the package index."""

import subprocess
import sys

import pytest

from game.tools.project import ROOT

SYSTEMS = [
    "x86_64-manylinux_2_28",
    pytest.param("aarch64-manylinux_2_28", marks=pytest.mark.slow),
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
# Wheels go missing at the ends of the range first.
BETWEEN = [pytest.param(python, marks=pytest.mark.slow) for python in ("3.12", "3.13", "3.14")]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("python", ["3.11", *BETWEEN, "3.15"])
def test_every_package_has_a_wheel(system, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--all-extras"]
    command += ["--only-binary=:all:", "--no-python-downloads", "--python", sys.executable]
    command += ["--python-platform", system, "--python-version", python]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    # Each has a pin for some systems and another for the rest, with no gap between them.
    assert "\nnumpy==" in result.stdout
    assert "\ncryptography==" in result.stdout
