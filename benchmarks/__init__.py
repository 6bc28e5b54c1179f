"""Measures Rulebinder beside the tools that it replaces. Run `python -m benchmarks`."""
