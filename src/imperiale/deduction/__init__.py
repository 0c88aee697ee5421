"""What follows from one seat's knowledge: which deals fit it, and what may happen next."""
