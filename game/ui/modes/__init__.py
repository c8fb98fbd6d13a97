"""What each mode gives the play screen. No mode imports another."""
