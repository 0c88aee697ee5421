"""What the server keeps, on SQLite or PostgreSQL. It knows rows, and no rules."""
