"""What the boards of all modes share: geometry, the cursor, the mirror, and playing a recording."""
