"""Gem Cascade. Every module is internal: the public surface is listed in docs/interface.md."""
