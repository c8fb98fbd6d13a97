"""The Workshop: making, rating and sharing levels."""
