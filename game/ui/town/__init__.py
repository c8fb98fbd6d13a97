"""Candy Town."""
