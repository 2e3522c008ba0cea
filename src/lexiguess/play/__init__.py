"""Playing a game: `Game`, saved games and challenges, their hints, daily words, and a player's record."""
