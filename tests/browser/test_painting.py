"""The painter repaints only what changed, and lowers the density only where it must."""

from array import array
from base64 import b64encode
from pathlib import Path
from statistics import median

import pytest

from game.progress.game import Game
from game.rules.cascade import MODE
from game.rules.match3.swaps import parse_swap
from game.tools import node
from game.ui.core.draw_list import commands
from game.ui.core.host_events import Pointer

_BOARD = "A B C D E/B *  A| E D/C D+J B# A!9 E/D c f2 B+L A/E A B C D"
# A phone that needs three refreshes for a frame of more than a million pixels.
_SLOW_PHONE = """(() => {
  let [now, last, hasPainted] = [0, 0, false];
  performance.now = () => now;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    hasPainted = true;
    drawImage.apply(this, args);
  };
  window.widths = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((at) => {
    const { width, height } = document.getElementById("canvas");
    if (at !== last) {
      now += (hasPainted && width * height > 1e6 ? 3 : 1) * 1000 / 60;
      if (hasPainted && width !== widths.at(-1)) widths.push(width);
      [last, hasPainted] = [at, false];
    }
    callback(now);
  });
})()"""
# Each spell is its frames, the share of the screen that moves, a frame's script, and its length
# at each density. Returns the densities that each spell went through.
_RUN_SPELLS = """([refresh, spells, runningFor = 5000]) => {
  const density = new Density();
  let now = 0;
  for (const tick of [0, refresh]) density.noteTick(tick);
  density.noteFrame(-runningFor, 0, 0);
  return spells.map(([frames, moving, script, lengths]) => {
    const seen = [];
    for (let frame = 0; frame < frames; frame++) {
      const share = Math.round(density.share * 6) / 2;
      if (share !== seen.at(-1)) seen.push(share);
      density.noteFrame(now, script, moving);
      now += lengths[[3, 2, 1.5].indexOf(share)];
    }
    return seen;
  });
}"""
ON_TIME, LATE = 1000 / 60, 1000 / 30
REST = (30, 0, 2, [LATE] * 3)


@pytest.fixture(scope="module")
def parts(chromium, site):
    script = node.bundle(Path(__file__).with_name("painter_parts.js"))
    with chromium.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route("**/page.*.js", lambda route: route.fulfill(body=script))
        page.goto(site)
        yield page


def encoded(floats):
    return b64encode(array("f", [*floats, 1]).tobytes()).decode()


def swipe_the_map(player):
    for step, phase in enumerate(("down", "move", "move", "up")):
        player.send(Pointer(phase, 200, 300 + 40 * step))


@pytest.fixture(scope="module")
def films():
    """Made before the browser opens, which would leave no room for another event loop."""
    from game.hosts.headless import MemoryStorage
    from tests.player import Player, manifest

    acts = {
        "candy": (
            f"board={_BOARD.replace('+', '%2B')}",
            lambda player: player.play(parse_swap("b2-c2")),
        ),
        "cascade": (
            "mode=cascade&seed=1",
            lambda player: player.play(MODE.hint(MODE.start(1, {}))),
        ),
        "drop": ("mode=drop", lambda player: player.press(" ")),
        "dialog": ("mode=gem11", lambda player: player.press("p")),
        "home": ("", lambda player: None),
        "map": ("screen=map", swipe_the_map),
    }
    found = {}
    for name, (query, act) in acts.items():
        player, frames = Player(MemoryStorage(), query, rate=30), []
        player.wait(1)
        act(player)
        for number in range(45):
            player.step()
            drawn = player.frame.draw_list
            # Python's own reading of the list, in which particles are plain sprites.
            plain = [one for op, values in commands(drawn) for one in (op, *values)]
            frames.append((encoded(drawn), number % 4 == 0 and encoded(plain)))
        sheets = manifest()["sheets"]
        loaded = [one for one in sheets if sheets[one]["sprites"].keys() & player.host.sprite_ids]
        found[name] = loaded, frames
        player.close()
    return found


@pytest.mark.parametrize("name", ["candy", "cascade", "drop", "dialog", "home", "map"])
def test_repainting_in_parts_leaves_the_picture_that_repainting_it_all_would(films, parts, name):
    result = parts.evaluate("film => compare(...film)", list(films[name]))
    assert set(result["wrongPixels"]) == {0}
    assert max(result["shares"]) > 0.05
    assert median(result["shares"]) < 0.6 or name == "map"


@pytest.mark.parametrize(
    ("refresh", "spell"),
    [
        pytest.param(ON_TIME, (300, 1, 2, [ON_TIME] * 3), id="it keeps up"),
        pytest.param(LATE, (300, 1, 2, [LATE] * 3), id="it is saving power"),
        pytest.param(ON_TIME, (300, 1, 25, [LATE] * 3), id="the script is what is slow"),
        pytest.param(ON_TIME, (300, 0.05, 2, [LATE] * 3), id="little moves"),
    ],
)
def test_a_device_stays_sharp_where_fewer_pixels_would_not_help(films, parts, refresh, spell):
    assert parts.evaluate(_RUN_SPELLS, [refresh, [spell]]) == [[3]]


def test_hitches_cost_no_sharpness(films, parts):
    spells = [(17, 1, 2, [ON_TIME] * 3), (3, 1, 2, [100] * 3)] * 10
    assert parts.evaluate(_RUN_SPELLS, [ON_TIME, spells]) == [[3]] * 20


def test_a_slow_first_second_costs_no_sharpness(films, parts):
    spells = [(30, 1, 2, [LATE] * 3), (300, 1, 2, [ON_TIME] * 3)]
    assert parts.evaluate(_RUN_SPELLS, [ON_TIME, spells, 0]) == [[3], [3]]


def test_it_steps_down_only_as_far_as_it_must_and_does_not_pump_between_quick_moves(films, parts):
    move, gap = (60, 0.5, 2, [LATE, ON_TIME, ON_TIME]), (15, 0, 2, [LATE] * 3)
    seen = parts.evaluate(_RUN_SPELLS, [ON_TIME, [move, gap, move, REST, move]])
    assert seen == [[3, 2], [2], [2], [2, 3], [3, 2]]


def test_it_steps_down_again_if_once_was_not_enough(films, parts):
    move = (60, 0.5, 2, [LATE, LATE, ON_TIME])
    assert parts.evaluate(_RUN_SPELLS, [ON_TIME, [move]]) == [[3, 2, 1.5]]


def test_a_device_that_was_slow_for_a_while_gets_its_sharpness_back(films, parts):
    busy, free = (60, 0.5, 2, [LATE, ON_TIME, ON_TIME]), (700, 0.5, 2, [ON_TIME] * 3)
    assert parts.evaluate(_RUN_SPELLS, [ON_TIME, [busy, free, REST, free]])[-1] == [3]


def test_a_slow_phone_plays_at_a_lower_density_and_is_sharp_again_at_rest(films, phone, site):
    game = Game.start(MODE, seed=1)
    guest = phone(game, script=_SLOW_PHONE, device_scale_factor=3)
    guest.open(f"{site}?mode=cascade")
    guest.let_time_pass(2)
    guest.choose("Restart")
    guest.page.wait_for_function("widths.length > 2 && widths.at(-1) === 1170")
    assert guest.page.evaluate("widths") == [1170, 585, 1170]
