"""The exact search, as advice and proofs both use it. The work is done in `core/wordle/search`."""
