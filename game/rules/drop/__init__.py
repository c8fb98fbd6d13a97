"""Drop: gems fall into columns, and equal neighbours merge."""
