"""Random touches, keys, Backs, resizes and reloads in the real page."""

import random

import pytest

from game.progress.record import write_record
from tests.games import on_level, profile_with

KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Tab", "r", "p", "u"]
SIZES = [(320, 568), (844, 390), (390, 844), (1280, 720)]
TARGETS = """() => [...document.querySelectorAll("#mirror :is(button, input, [role])")]
  .filter((node) => node.matches("button, input, [role=button], [role=switch], [role=gridcell]"))
  .map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2, node.role !== "gridcell"];
  })"""
HAS_LAYER = "Boolean(history.state?.isLayer)"
MOST_LAYERS = 6
PRODS = 2000


def prod(visitor, dice):
    page, targets = visitor.page, visitor.page.evaluate(TARGETS)
    buttons = [target for target in targets if target[2]]
    assert buttons
    x, y, _ = dice.choice(dice.choice([targets, buttons]))
    kind = dice.choices(["tap", "drag", "key", "back", "resize", "reload"], [50, 25, 18, 4, 2, 1])[
        0
    ]
    if kind in ("tap", "drag"):
        visitor.touch("Start", (x, y))
        if kind == "drag":
            visitor.touch("Move", (x + dice.choice([-40, 0, 40]), y + dice.choice([-40, 0, 40])))
        visitor.touch(dice.choice(["End"] * 9 + ["Cancel"]))
    elif kind == "key":
        page.keyboard.press(dice.choice(KEYS))
    elif kind == "back":
        go_back(visitor)
    elif kind == "resize":
        page.set_viewport_size(dict(zip(("width", "height"), dice.choice(SIZES), strict=True)))
    else:
        visitor.reload()
    visitor.let_time_pass(dice.choice([0, 0, 0.1, 0.4]))


def go_back(visitor):
    """False on home, where Back would leave the site."""
    visitor.let_time_pass(0.6)
    has_layer = visitor.page.evaluate(HAS_LAYER)
    if has_layer:
        visitor.page.evaluate("history.back()")
    return has_layer


@pytest.mark.slow
def test_random_input_raises_nothing_and_always_leaves_a_way_home(phone, site):
    dice, errors = random.Random(PRODS), []
    visitor = phone(saved=write_record(profile_with(on_level(60), reached=100)))
    page = visitor.page
    page.on("console", lambda line: "Traceback" in line.text and errors.append(line.text))
    # A real file picker would wait for ever.
    page.on("filechooser", lambda _: None)
    visitor.open(site)
    for number in range(1, PRODS + 1):
        prod(visitor, dice)
        if number % 60 == 0:
            assert not all(go_back(visitor) for _ in range(MOST_LAYERS)), page.url
    assert errors == []
