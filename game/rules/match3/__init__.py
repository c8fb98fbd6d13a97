"""The match-3 engine: boards, matching, swaps, and the waves that follow."""
