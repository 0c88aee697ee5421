"""Puzzles: endings from bots' matches in which one card alone reaches a goal."""
