"""A bot at a server's table, as a guest: the client behind `imperiale join`."""
