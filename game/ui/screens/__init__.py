"""The screens that are not a mode's. None imports another: they navigate by link."""
