"""Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.rules.match3.board import parse_board
from game.rules.match3.swaps import best_swap
from game.tools.browsers import WEBKIT_DRIVER, firefox
from game.ui.theme import GEM_NAMES

pytestmark = pytest.mark.slow


@contextmanager
def open_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox()
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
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


@pytest.mark.parametrize("open_browser", [open_firefox, open_webkit])
def test_it_starts_takes_a_move_and_resumes(site, open_browser, tmp_path):
    with open_browser() as driver:
        driver.get(f"{site}?mode=cascade")
        wait_for_mark(driver, "playable")
        letters = ["ABCDEF"[GEM_NAMES.index(name.split(", ")[1])] for name in read_cells(driver)]
        board = parse_board("/".join(" ".join(letters[n : n + 8]) for n in range(0, 72, 8)))
        for cell in best_swap(board):
            driver.find_element(By.CSS_SELECTOR, f'[aria-label^="{cell},"]').click()
        wait_for_mark(driver, "settled", 2)
        driver.save_screenshot(tmp_path / "played.png")
        played = read_cells(driver)

        driver.refresh()
        wait_for_mark(driver, "playable")
        assert read_cells(driver) == played
        score = driver.find_element(By.CSS_SELECTOR, 'output[aria-label="Score"]')
        assert int(score.get_attribute("textContent")) >= 180
