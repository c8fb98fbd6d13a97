"""Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.progress.game import Game
from game.progress.record import read_record
from game.progress.saves import PROFILE_KEY
from game.rules.drop.mode import Column
from game.rules.match3.swaps import Swap
from game.rules.modes import MODE_NAMES, mode_named
from game.rules.time_attack import Timed
from game.tools.browsers import WEBKIT_DRIVER, firefox
from game.tools.programs import from_conda_forge
from game.tools.site.serve import SiteHandler
from game.tools.visitor import serving
from tests.browser.deployment import PATH, on_snapshot
from tests.games import board_move
from tests.replays import CODE, GAME

pytestmark = pytest.mark.slow


@contextmanager
def open_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox()
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(from_conda_forge("geckodriver"))
    ) as driver:
        yield driver


@contextmanager
def open_webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which(WEBKIT_DRIVER), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def wait_for_mark(driver, name, count=1):
    script = f"return performance.getEntriesByName('{name}').length >= {count}"
    WebDriverWait(driver, 60).until(lambda _: driver.execute_script(script))


def read_cells(driver):
    cells = "[...document.querySelectorAll('[role=gridcell]')]"
    return driver.execute_script(f"return {cells}.map((cell) => cell.getAttribute('aria-label'))")


def click(driver, move):
    cells = {Timed: lambda: move.swap, Swap: lambda: move, Column: lambda: [f"{move}8"]}
    for cell in cells.get(type(move), lambda: [move])():
        driver.find_element(By.CSS_SELECTOR, f'[aria-label^="{cell},"]').click()


def saved_game(driver, mode):
    saved = read_record(driver.execute_script(f"return localStorage['{PROFILE_KEY}']"))
    return Game.from_json(mode_named(mode), saved.game(mode))


@pytest.fixture(scope="module", params=[open_firefox, open_webkit], ids=["Firefox", "WebKit"])
def driver(request):
    with request.param() as opened:
        yield opened


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_mode_starts_takes_a_move_and_resumes(site, driver, mode, tmp_path):
    driver.get(f"{site}?mode={mode}")
    wait_for_mark(driver, "settled")
    game = saved_game(driver, mode)
    move = game.mode.hint(game.state)
    click(driver, board_move(game, str(move)))
    wait_for_mark(driver, "settled", 2)
    driver.save_screenshot(tmp_path / "played.png")
    played = read_cells(driver)

    driver.refresh()
    wait_for_mark(driver, "settled")
    assert read_cells(driver) == played
    assert saved_game(driver, mode).state.moves == 1
    score = driver.find_element(By.CSS_SELECTOR, 'output[aria-label="Score"]')
    assert int(score.get_attribute("textContent")) == game.play(move)[0].state.score


def test_home_is_drawn_before_python_and_keeps_a_tap(site_folder, driver):
    may_go_on = threading.Event()

    class Handler(SiteHandler):
        def send_head(self):
            if self.path.endswith(".wasm"):
                may_go_on.wait(60)
            return super().send_head()

    with serving(site_folder, Handler) as origin:
        driver.get(origin + PATH)
        wait_for_mark(driver, "first-screen")
        driver.find_element(By.CSS_SELECTOR, '#first-screen [aria-label="Drop"]').click()
        may_go_on.set()
        wait_for_mark(driver, "settled")
        assert len(read_cells(driver)) == 40


def test_a_repeat_visit_starts_from_the_snapshot_unless_it_is_damaged(site_folder, driver):
    def visit():
        driver.get(f"{origin}{PATH}?mode=cascade")
        wait_for_mark(driver, "offline-ready")
        assert len(read_cells(driver)) == 72
        return driver.execute_script(
            "return performance.getEntriesByName('snapshot-restored').length"
        )

    with serving(site_folder) as origin:
        assert [visit(), visit()] == [0, 1]
        driver.execute_script(f"return {on_snapshot('content[0] ^= 1')}")
        assert [visit(), visit()] == [0, 1]


def test_back_closes_one_layer_at_a_time_after_a_reload_too(site, driver):
    def find(name):
        selector = f'[aria-label="{name}"]'
        return WebDriverWait(driver, 60).until(
            lambda _: driver.find_element(By.CSS_SELECTOR, selector)
        )

    # Not from a link: WebKit's Back skips for good any entry that was added before the first tap.
    driver.get(site)
    wait_for_mark(driver, "playable")
    find("Cascade").click()
    find("Pause").click()
    find("Paused")
    driver.refresh()
    wait_for_mark(driver, "playable")
    find("Pause").click()
    find("Paused")
    for name in ("Board", "Daily"):
        driver.back()
        find(name)
    assert driver.current_url == site


def test_a_replay_made_natively_plays_to_the_same_score(site, driver):
    driver.get(f"{site}?replay={CODE}")
    wait_for_mark(driver, "settled", 1 + GAME.state.moves)
    score = driver.find_element(By.CSS_SELECTOR, 'output[aria-label="Score"]')
    assert int(score.get_attribute("textContent")) == GAME.state.score
