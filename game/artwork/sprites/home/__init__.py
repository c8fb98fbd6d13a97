"""What lies behind the jewels on home."""
