"""What Windows does differently, staged so that any system can test it."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.hosts.desktop.host import DesktopHost
from game.hosts.desktop.lettering import Lettering
from game.tools.assets import build_assets
from game.tools.cli import main
from game.tools.project import ROOT
from game.tools.site.dev import stage
from game.ui.core.style import Face

NAME = "Ёлочка"
IN_CP1252 = os.environ | {"PYTHONIOENCODING": "cp1252"}
# Stands for Python, both on PATH and in the venv that it makes, and notes what it is asked to run.
PYTHON = """#!/bin/sh
[ "$1" = -c ] && exit
echo "$2" >> calls
[ "$2" = venv ] && mkdir -p "$(dirname {inside})" && cp "$0" {inside}
[ "$2" = game ] && printf '%s\\n' "$@"
exit 0
"""
STORE_ALIAS = "#!/bin/sh\necho 'Python was not found' >&2\nexit 49\n"


@pytest.mark.skipif(sys.platform == "win32", reason="the workflow runs the real Git Bash there")
@pytest.mark.parametrize(
    ("name", "inside"),
    [
        ("python", ".venv/Scripts/python.exe"),
        ("py", ".venv/Scripts/python.exe"),
        ("python3.15", ".venv/bin/python"),
    ],
)
def test_build_sh_finds_python_and_installs_once(tmp_path, name, inside):
    programs, clone = tmp_path / "programs", tmp_path / "My Clone"
    programs.mkdir()
    clone.mkdir()
    for program in ("cmp", "cp", "dirname", "mkdir", "rm"):
        (programs / program).symlink_to(shutil.which(program))
    for program, script in (("python3", STORE_ALIAS), (name, PYTHON.format(inside=inside))):
        (programs / program).write_text(script)
        (programs / program).chmod(0o755)
    for file in ("build.sh", "pyproject.toml"):
        shutil.copy(ROOT / file, clone)

    command = [clone / "build.sh", "step", "drop", "_ _"]
    for _ in range(2):
        result = subprocess.run(command, env={"PATH": programs}, capture_output=True, text=True)
        assert result.stdout.splitlines() == ["-m", "game", "step", "drop", "_ _"], result.stderr
    assert (clone / "calls").read_text().split() == ["venv", "pip", "game", "game"]


def test_git_for_windows_checks_every_file_out_unchanged(tmp_path):
    source, clone = tmp_path / "source", tmp_path / "clone"
    source.mkdir()
    files = [ROOT / "build.sh", ROOT / "game/levels/trail/001.txt", ROOT / "docs/tiers.png"]
    for file in (*files, *ROOT.glob(".gitattributes")):
        shutil.copy(file, source)
    checkout = ["-c", "core.autocrlf=true", "checkout-index", "-a", f"--prefix={clone.as_posix()}/"]
    for command in (["init"], ["add", "."], checkout):
        subprocess.run(["git", *command], cwd=source, check=True, capture_output=True)
    for file in files:
        assert (clone / file.name).read_bytes() == file.read_bytes()


def levels_in_cp1252(*words):
    command = [sys.executable, "-m", "game", "levels", *words, "--games", "2"]
    return subprocess.run(command, cwd=ROOT, env=IN_CP1252, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("action", ["check", "tune"])
def test_a_cyrillic_name_is_printed_where_the_output_is_cp1252(tmp_path, action):
    file = tmp_path / "001.txt"
    text = (ROOT / "game/levels/trail/001.txt").read_text(encoding="utf-8")
    file.write_text(re.sub("name:.*", f"name: {NAME}", text), encoding="utf-8")
    result = levels_in_cp1252(action, file)
    assert result.returncode == 0, result.stderr
    assert NAME in result.stdout


def test_a_refusal_names_a_cyrillic_file_as_it_is_spelled(tmp_path):
    (file := tmp_path / f"{NAME}.txt").touch()
    assert levels_in_cp1252("check", file).stderr == f"gem-cascade: {file}: 'board' is missing\n"


def test_dev_says_what_to_do_where_links_are_refused(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(22, "A required privilege is not held by the client")

    monkeypatch.setattr(Path, "symlink_to", refuse)
    with pytest.raises(SystemExit, match=r"privilege is not held.*Developer Mode"):
        stage(tmp_path)


@pytest.mark.parametrize("command", ["serve", "server"])
def test_a_taken_port_is_explained_in_the_systems_words(command, monkeypatch, capsys):
    def refuse(*_):
        raise OSError(10048, "Only one usage of each socket address is permitted")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    flags = ["--database", "sqlite:///unused"] if command == "server" else []
    assert main([command, "--port", "8000", *flags]) == 1
    assert "(Only one usage of each socket address is permitted)" in capsys.readouterr().err


def test_the_window_starts_again_from_a_folder_with_a_space(monkeypatch):
    lines = []
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "executable", r"C:\My Games\python.exe")
        windows.setattr(sys, "orig_argv", ["python", r"C:\My Games\main.py"])
        windows.setattr(os, "execv", lambda _, words: lines.append(" ".join(words)))
        DesktopHost.reload(None)
    assert lines == [r'"C:\My Games\python.exe" "C:\My Games\main.py"']


def test_the_window_has_its_fonts_where_pygame_cannot_read_woff2(monkeypatch):
    def without_woff2(path, size, font=pygame.font.Font):
        assert not Path(path).read_bytes().startswith(b"wOF2")
        return font(path, size)

    monkeypatch.setattr(pygame.font, "Font", without_woff2)
    pygame.font.init()
    manifest, folder = build_assets()
    lettering = Lettering(manifest, folder)
    assert all(lettering.measure("Gems", face, 20) > 20 for face in Face)
