"""What stands in the way. Jelly belongs to its cell, so it is part of the board."""
