"""Gem 11's screen."""
