"""What the build reads from imports."""

import re

import pytest

from game.tools.imports import Imports
from game.tools.project import PACKAGE, ROOT
from game.tools.site.sources import bundles, standard_imports
from game.ui.core.host import CORE


def test_a_module_brings_its_packages_and_what_it_imports():
    found = Imports().reachable_from(["game.rules.dice"])
    assert found["game.rules"] == PACKAGE / "rules/__init__.py"
    assert found["game.rules.errors"] == PACKAGE / "rules/errors.py"
    assert "game.rules.cascade" not in found


def test_the_first_download_has_what_main_imports_but_the_tools():
    named = re.findall(r"from (game\S+) import", (ROOT / "main.py").read_text(encoding="utf-8"))
    assert set(named) - set(bundles()[CORE]) == {"game.tools.cli"}


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("import os.path\nfrom importlib.util import (", {"os.path", "importlib.util"}),
        ("if late:\n    import json as codec  # Why.", {"json"}),
        ("import zlib  # Why.", {"zlib"}),
        ('import page\n"""Counted\nfrom time to time."""', set()),
    ],
)
def test_standard_modules_are_found_by_their_whole_names(tmp_path, source, names):
    (file := tmp_path / "module.py").write_text(source)
    assert standard_imports([file]) == names
