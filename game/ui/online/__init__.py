"""Joins online play to the screens, and has its dialogs."""
