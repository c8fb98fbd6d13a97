"""The candy rules on a pasted board."""
