"""Time Attack, played as fast as the screen allows."""

import pytest

from game.rules.match3.swaps import legal_swaps
from game.rules.time_attack import EARLY_WAIT
from game.ui.core.host_events import Pointer, Signal
from tests.server.hosting import Clock
from tests.ui.online.world import NOON, ranks

# In seconds. A run that has not ended by then never will.
LONGEST_RUN = 900


@pytest.fixture
def clock():
    """The server's, which keeps step with the page's."""
    return Clock(NOON)


def test_a_bot_that_never_waits_loses_in_the_end_and_is_ranked(client, clock, phone):
    player = phone.open("mode=time")
    handle = player.host.client.handle
    centres = {cell: player.centre(cell) for cell in phone.game("time").state.board.pieces}
    while (run := phone.game("time").state).clock:
        assert player.now < LONGEST_RUN
        # Half way to the next frame, since a touch comes later than the frame that it answers.
        now, calls = player.now + player.tick / 2, len(player.host.calls)
        for source, target in legal_swaps(run.board):
            handle(Pointer("down", *centres[source]), now)
            handle(Pointer("up", *centres[target]), now)
            if ("play", "swap") in player.host.calls[calls:]:
                # Which has it saved, so that the next swap can be chosen.
                handle(Signal("storage"), now)
                break
        player.host.wants_frame = True
        player.step()
        clock.now = NOON + player.now
    game = phone.game("time")
    waits = [game.mode.parse_move(move).wait for move in game.log.split(",")[:-1]]
    assert waits.count(EARLY_WAIT) > len(waits) / 2
    assert sum(waits) / 1000 > player.now, "it should be charged more time than has passed"
    assert player.await_dialog() == "Time's up!"
    assert ranks(client) == [("Player", run.score)]
