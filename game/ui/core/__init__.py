"""What all of the interface is built from: drawing, geometry, time, text and the host."""
