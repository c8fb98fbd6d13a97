"""The campaign: a text file for each level in `trail/`, and the chapters that they make."""
