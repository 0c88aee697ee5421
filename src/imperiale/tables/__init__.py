"""The authority over live matches, and their store. No imports here: the terminal must start light."""
