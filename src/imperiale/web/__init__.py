"""The routes, the socket and the page."""
