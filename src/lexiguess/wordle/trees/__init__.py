"""Strategy trees: their files, and checking what they claim."""
