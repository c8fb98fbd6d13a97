"""Deep recursion is fatal in Safari, so no cascade or screen may need a deep stack."""

import inspect
import sys

from tests.games import LONG_CHAIN, LONG_CHAIN_SEED

MOST_FRAMES = 80


def test_a_long_cascade_plays_on_a_shallow_stack(open_game):
    player = open_game(f"mode=cascade&seed={LONG_CHAIN_SEED}")
    player.wait(2)
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + MOST_FRAMES)
    try:
        for cell in LONG_CHAIN:
            player.tap(cell)
        player.wait(10)
    finally:
        sys.setrecursionlimit(usual)
    assert player.figure("Score") == 5940
