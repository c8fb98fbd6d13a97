"""The candy rules: specials, obstacles and boosters on the match-3 engine."""
