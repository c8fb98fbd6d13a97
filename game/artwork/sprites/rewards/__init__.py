"""Prizes, the chest, Candy Town, the sticker album and the events."""
