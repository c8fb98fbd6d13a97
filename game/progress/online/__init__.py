"""What online play keeps on this device, and how it reads the server's answers."""
