"""What to guess next, and what a guess was worth."""
