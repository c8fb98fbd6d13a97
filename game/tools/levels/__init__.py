"""Tools for whoever makes levels: soundness, bot trials, the tuner and pictures."""
