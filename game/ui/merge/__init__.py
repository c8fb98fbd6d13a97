"""What the screens of the merge modes share."""
