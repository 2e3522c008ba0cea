"""Building the bundled words and fitting their weights."""
