"""The search for the strategy that needs the fewest guesses, exact or under a limit."""
