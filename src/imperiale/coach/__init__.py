"""Learning the game: lessons, the review of a match, puzzles, and a scorepad."""
