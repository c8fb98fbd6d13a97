"""Levels that players make: keeping, editing, rating and sending them."""
