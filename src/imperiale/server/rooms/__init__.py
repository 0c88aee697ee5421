"""The tables that are live in a server process, and what it tells the other processes."""
