"""Sprig, the gummy bunny: its parts, its poses, its acts, and the rig that plays them."""
