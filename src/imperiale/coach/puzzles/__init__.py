"""Puzzles: endings from bots' matches in which one card alone, or its equals, reaches a goal."""
