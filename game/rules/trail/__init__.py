"""Candy Trail: the candy rules with goals, a move limit, Sugar Rush and Rescues."""
