"""The host in a browser's worker: one person, one thread, and no network."""
