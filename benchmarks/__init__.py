"""Speed, memory and quality of play against their targets. Run one with `python -m benchmarks.NAME`."""
