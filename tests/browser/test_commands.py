"""The commands that make and serve a site, each checked by opening what it made."""

import os
import re
import shutil
import site as site_module
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.tools.languages.catalogues import language_files
from game.tools.project import ROOT
from game.tools.site.serve import SiteHandler, free_port
from game.tools.visitor import serving
from tests.browser.deployment import WITH_WORKER, build_in, deployed
from tests.games import LONG_CHAIN, LONG_CHAIN_SEED

GAME = [sys.executable, "-m", "game"]
PORTAL = """<meta name="viewport" content="width=device-width"><body style="margin: 20px 0 0">
<iframe name="game" src="{}" width="380" height="780" scrolling="no" frameborder="0"
  allow="autoplay; fullscreen *; web-share"></iframe>"""


@pytest.fixture
def checkout(tmp_path):
    left_out = shutil.ignore_patterns(".*", "build", "node_modules", "default.tmpl", "favicon.png")
    return shutil.copytree(ROOT, tmp_path / "My Checkout", ignore=left_out)


@contextmanager
def running(command, folder, **options):
    with subprocess.Popen(command, cwd=folder, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def printed_address(process):
    return re.search(r"http://\S+", process.stdout.readline())[0]


def check_it_plays(phone, url):
    visitor = phone(origin=url)
    visitor.open(f"{url}?mode=cascade&seed={LONG_CHAIN_SEED}")
    with visitor.until_settled():
        visitor.drag(LONG_CHAIN)
    assert visitor.figure("Score") == 5940
    return visitor


def edit_cascade(checkout):
    scene = checkout / "game/ui/modes/cascade/hud.py"
    scene.write_bytes(scene.read_bytes().replace(b"Gem Cascade", b"Edited"))


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The folder in which `serve` is running, and the address that it printed."""
    folder = tmp_path_factory.mktemp("served")
    with running([*GAME, "serve", "--port", "0"], folder, stdout=subprocess.PIPE) as server:
        yield folder, printed_address(server)


def test_serve_prints_an_address_that_plays(phone, served):
    check_it_plays(phone, served[1])


def is_gzip(file):
    return file.is_file() and file.read_bytes().startswith(b"\x1f\x8b")


class ItchHost(SiteHandler):
    """itch.io goes by a file's first bytes, whatever its name."""

    def end_headers(self):
        if is_gzip(Path(self.translate_path(self.path))):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()


def test_the_zip_plays_in_a_frame_on_itch_io_and_resumes_offline(phone, served, tmp_path):
    web = tmp_path / "upload"
    with zipfile.ZipFile(served[0] / "build/web.zip") as upload:
        upload.extractall(web)
        notices = {
            f"licences/{name}.txt"
            for name in ("pyodide", "cpython", "nunito", "baloo-2", "mochiy-pop-one")
        }
        assert {"index.html", *notices} <= set(upload.namelist())
    with deployed(web, tmp_path / "files", ItchHost) as host, serving(tmp_path) as portal:
        (tmp_path / "index.html").write_text(PORTAL.format(f"{host.url}index.html?v=17"))
        other_site = portal.replace("127.0.0.1", "localhost")
        visitor = phone(origin=host.origin, portals=(portal, other_site), **WITH_WORKER)
        tab = visitor.page

        def enter_frame(address):
            tab.goto(address)
            visitor.page = tab.frame("game")
            visitor.wait_for_mark("playable")

        enter_frame(portal)
        with visitor.until_settled():
            visitor.choose("Cascade")
        game = visitor.saved_game("cascade")
        with visitor.until_settled():
            visitor.play(game.mode.hint(game.state))
        visitor.wait_for_mark("offline-ready")
        host.cut_off(visitor)
        enter_frame(portal)
        with visitor.until_settled():
            visitor.choose("Continue")
        assert visitor.figure("Moves") == 1

        # A private window, as the tests' are, refuses all storage to another site's frame.
        host.is_down = False
        enter_frame(other_site)
        expect(visitor.page.locator("[role=status]")).to_contain_text("storage is blocked")
        with visitor.until_settled():
            visitor.choose("Drop")
    assert list(filter(is_gzip, web.rglob("*"))) == []


def test_plain_pygbag_serves_the_game_but_leaves_nothing_to_publish(phone, checkout):
    subprocess.run([*GAME, "build"], cwd=checkout, check=True)
    sources = sorted(checkout.rglob("*.py"))
    edit_cascade(checkout)
    port = free_port(0)
    command = [sys.executable, "-u", "-m", "pygbag", "--port", str(port), "."]
    with (
        (checkout / "build/log").open("w") as log,
        running(command, checkout, stdout=log, stderr=log),
    ):
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("localhost", port)) == 0:
                    break
            time.sleep(0.1)
        visitor = check_it_plays(phone, f"http://localhost:{port}/")
        expect(visitor.page.get_by_role("heading")).to_have_text("EDITED")
        assert build_in(visitor) == "", "it would install a service worker"
    assert "CACHING" not in (checkout / "build/log").read_text(encoding="utf-8"), (
        "pygbag went to its CDN"
    )
    assert sorted(checkout.rglob("*.py")) == sources

    with serving(checkout / "build/web") as url:
        visitor = phone(origin=url)
        visitor.page.goto(url)
        expect(visitor.page.get_by_role("alert")).to_contain_text("To publish the game, build it")


def test_dev_shows_an_edit_at_the_next_reload(phone, checkout):
    with running([*GAME, "dev", "--port", "0"], checkout, stdout=subprocess.PIPE) as server:
        url = printed_address(server)
        visitor = phone(origin=url)
        visitor.open(f"{url}?mode=cascade")
        edit_cascade(checkout)
        visitor.reload()
        expect(visitor.page.get_by_role("heading")).to_have_text("EDITED")


def from_a_wheel(checkout):
    wheels = checkout.with_name("wheels")
    pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "-w", wheels, checkout], check=True)
    return str(next(wheels.iterdir()))


def from_git(checkout):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        subprocess.run(["git", *command], cwd=checkout, check=True, capture_output=True)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, pytest.param(from_git, marks=pytest.mark.slow)])
def test_an_installed_copy_builds_a_site_in_an_empty_folder(phone, checkout, tmp_path, source):
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", installed, source(checkout)], check=True)
    shutil.rmtree(checkout)
    empty.mkdir()
    # -S leaves out the link to this checkout, while the path still lends the dependencies.
    path = os.pathsep.join([str(installed), *site_module.getsitepackages()])
    command = [sys.executable, "-S", *installed.glob("bin/gem-cascade*"), "build"]
    subprocess.run(command, cwd=empty, env=os.environ | {"PYTHONPATH": path}, check=True)
    assert [entry.name for entry in empty.iterdir()] == ["build"]
    for tag in language_files():
        assert list(empty.glob(f"build/web/language-{tag}.*")), tag
    with serving(empty / "build/web") as url:
        check_it_plays(phone, url)
