"""Gem 11: place a gem, and its equal neighbours merge into it."""
