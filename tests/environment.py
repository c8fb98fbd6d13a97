"""Loaded before any test or fixture, since these libraries read it once, as they are imported."""

import os

# Tests are spread over the cores by processes, and numpy's own threads would only fight them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
