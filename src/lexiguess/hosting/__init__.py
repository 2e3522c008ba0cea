"""Saved games of any kind: the host keeps the secret, and a `Store` keeps the game.

Only `sql_store`, `database` and `engines` need SQLAlchemy or threads, and nothing else here imports them.
"""
