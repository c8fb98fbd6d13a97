"""A visitor who waits on the page, never on the wall clock, so a busy machine fails nothing."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from game.progress.game import Game
from game.progress.record import read_record
from game.progress.saves import PROFILE_KEY
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.modes import mode_named
from game.tools.visitor import Visitor
from game.ui.look import theme
from game.ui.shell.panel_guard import BURST_GAP

# Counted as the game counts: a frame that comes late adds no more than a tenth of a second.
_LET_TIME_PASS = """async (seconds) => {
  const frame = () => new Promise(requestAnimationFrame);
  for (let last = await frame(); seconds > 0; ) {
    const now = await frame();
    seconds -= Math.min((now - last) / 1000, 0.1);
    last = now;
  }
}"""

# Runs first in every page, and lets its clocks go five times as fast while `hurry` is above 0.
# That is as many seconds of play in a fifth of the frames.
CLOCK = """{
  const now = performance.now.bind(performance), request = requestAnimationFrame.bind(window);
  let hurry = 0, changedAt = 0, gained = 0;
  const shown = (time) => time + gained + (hurry ? 4 * Math.max(time - changedAt, 0) : 0);
  performance.now = () => shown(now());
  window.requestAnimationFrame = (draw) => request((time) => draw(shown(time)));
  window.addHurry = (change) => {
    const time = now();
    [gained, changedAt, hurry] = [shown(time) - time, time, hurry + change];
  };
}"""
# Runs in every page too. Closing a dialog steps back through the history in the next frame, and
# Playwright would take that step for the reload that it is waiting for.
HISTORY = """{
  const go = history.go.bind(history), request = requestAnimationFrame.bind(window);
  let step;
  history.go = (steps) => {
    step = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    go(steps);
  };
  window.whenHistoryRests = async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(request);
    await Promise.race([step, new Promise((_, reject) => setTimeout(reject, 30000, "no step"))]);
  };
}"""
# An init script for long games, which hurries them throughout.
BRISK = "addHurry(1);"

# An init script for acting in mid-move: after `hold()`, time passes only in `letPass(seconds)`.
HELD = """{
  const now = performance.now.bind(performance), request = requestAnimationFrame.bind(window);
  let held;
  performance.now = () => held ?? now();
  window.requestAnimationFrame = (draw) => request((time) => draw(held ?? time));
  window.hold = () => void (held = now());
  window.letPass = async (seconds) => {
    for (let frames = Math.round(seconds * 60); frames > 0; frames--) {
      held += 1000 / 60;
      await new Promise(request);
      await new Promise(request);
    }
  };
}"""


def on_date(moment):
    """An init script that pins the date alone, so that frames and timers run as they would."""
    return f"""window.Date = class extends Date {{
      constructor(...given) {{ super(...(given.length ? given : [window.moment ?? "{moment}"])); }}
    }}"""


class Guest(Visitor):
    is_watching = False

    def watch_frames(self):
        self.is_watching = True
        super().watch_frames()

    @contextmanager
    def until_settled(self):
        """The wait that follows the block is hurried, unless its frames are being watched."""
        with ExitStack() as waiting, super().until_settled():
            yield
            if not self.is_watching:
                self.page.evaluate("addHurry(1)")
                waiting.callback(self.page.evaluate, "addHurry(-1)")

    def reload(self):
        self.page.evaluate("whenHistoryRests()")
        super().reload()

    def let_time_pass(self, seconds):
        """On the game's own clock."""
        self.page.evaluate(_LET_TIME_PASS, seconds)

    def choose(self, *buttons, by=None):
        for name in buttons:
            (by or self.tap)(self.button(name))
            self.let_time_pass(theme.DOUBLE_TAP_TIME + 0.05)

    def play(self, move):
        match move:
            case Hammer(cell):
                self.tap(self.button("Smash"))
                self.tap(self.cell(cell))
            case FreeSwap(swap):
                self.tap(self.button("Swap"))
                self.drag(swap)
            case Shuffle():
                self.tap(self.button("Mix"))
            case _:
                super().play(move)

    def await_dialog(self, title):
        """Until it takes taps, which one that opens by itself does not do at once."""
        expect(self.page.get_by_role("dialog", name=title)).to_be_visible()
        self.let_time_pass(BURST_GAP)

    def saved(self):
        return read_record(self.page.evaluate("key => localStorage[key]", PROFILE_KEY))

    def saved_game(self, mode):
        return Game.from_json(mode_named(mode), self.saved().game(mode))
