"""Alphabets, word lists and the weight of each word."""
