"""Building the app: the page, and Python with our own code for its worker, as files for any file host."""
