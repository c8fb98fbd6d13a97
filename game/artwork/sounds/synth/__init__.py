"""A small deterministic synthesiser that knows nothing about the game."""
