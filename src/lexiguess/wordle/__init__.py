"""Wordle: its rules, positions, strategies and search."""
