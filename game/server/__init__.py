"""The optional server: verified Ranks and profile sync. See docs/hosting.md."""
