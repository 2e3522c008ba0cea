"""Playing a game: `Game`, saved games and challenges, daily words, and a player's record."""
