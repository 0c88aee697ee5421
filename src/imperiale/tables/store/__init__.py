"""What the server keeps, on SQLite or PostgreSQL. Knows nothing of the game."""
