"""`solve`: the best strategy, and the proof that none is better."""
