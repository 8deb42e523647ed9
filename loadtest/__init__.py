"""The benchmark: `python -m loadtest`. docs/performance.md gives its method."""
