"""The HTTP routes under /api/v1, and the socket."""
