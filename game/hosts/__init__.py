"""Thin adapters between the game and the page, a desktop window, or a test."""
