"""Cocoa Forge, by the light of its furnaces."""
