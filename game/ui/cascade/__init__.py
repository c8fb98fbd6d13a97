"""Cascade's screen."""
