"""The server's figures, and the real processes that they and its tests run against."""
