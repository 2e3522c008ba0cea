"""Saved games of any kind: the host keeps the secret, and a database keeps the game."""
