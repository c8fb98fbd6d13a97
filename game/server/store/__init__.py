"""The database, which holds all of the server's state."""
