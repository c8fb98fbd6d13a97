"""Bonbon Garden, on a bright morning."""
