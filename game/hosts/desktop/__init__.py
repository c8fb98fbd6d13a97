"""The host in a pygame-ce window. It uses no threads and never blocks the event loop."""
