"""Scenes, widgets and motion. Turns input into moves, and state into a draw list."""
