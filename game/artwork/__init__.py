"""Build time only: paints every sprite and synthesises every sound."""
