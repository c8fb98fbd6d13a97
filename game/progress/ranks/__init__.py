"""Ranks, the local leaderboard: its entries, their format and their keeping."""
