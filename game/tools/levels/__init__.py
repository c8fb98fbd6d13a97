"""Tools for whoever makes levels: checks, bot trials, the tuner and pictures."""
