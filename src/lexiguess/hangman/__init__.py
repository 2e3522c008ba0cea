"""Hangman: its rules, a position, and strategies that choose the next letter."""
