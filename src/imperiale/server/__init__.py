"""The host for many people: HTTP, sockets, rooms and SQL around `api`."""
