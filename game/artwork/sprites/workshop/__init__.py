"""The level editor's pictures."""
