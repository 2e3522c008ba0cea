"""The results that games give their players to share."""
