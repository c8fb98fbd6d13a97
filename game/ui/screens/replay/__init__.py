"""Watching a replay, and playing against it."""
