"""Plum Orchard, at dusk."""
