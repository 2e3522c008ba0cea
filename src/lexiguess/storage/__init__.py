"""Where games are kept. `store` and `saved_game` are plain Python, and also run in the browser; the rest is SQL."""
