"""Starlight Lane: a lamp-lit lane of sweet shops under the stars."""
