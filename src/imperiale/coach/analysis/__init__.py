"""A deal that was played elsewhere, as one of its players tells it, and advice at his turns."""
