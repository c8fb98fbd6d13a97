"""The match-3 board on screen. It shows recordings and decides nothing."""
