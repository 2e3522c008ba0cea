"""Programs that build the bundled data."""
