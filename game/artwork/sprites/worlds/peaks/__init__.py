"""Honey Peaks: mountains that run with honey, at dawn."""
