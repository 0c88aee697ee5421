"""A table as a value: the commands that it takes, the steps that change it, and what is due next."""
