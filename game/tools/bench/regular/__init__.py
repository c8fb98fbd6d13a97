"""A simulated player who comes back every day."""
