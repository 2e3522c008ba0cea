"""Our own words: the dictionaries in `data/`, the models that weigh them, and their packs for a browser."""
