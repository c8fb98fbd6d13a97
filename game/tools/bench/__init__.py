"""Measures every figure that has a budget. The methods are in docs/performance.md."""
