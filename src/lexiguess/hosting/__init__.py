"""Saved games of any kind: the host keeps the secret, and a `Store` keeps the game.

Only `sql_store`, `database`, `engines` and `group_commit` need SQLAlchemy or threads, and no other here imports them.
"""
