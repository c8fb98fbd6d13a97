"""The candy board on screen, shared by every mode that plays by the candy rules."""
