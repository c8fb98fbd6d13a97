"""The widget kit. Each widget lays itself out, draws itself and describes itself to the mirror."""
