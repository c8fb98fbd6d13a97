"""Gem Cascade. The public surface is listed in docs/interface.md, and the rest is internal."""
