"""Imperial for OpenSpiel and PettingZoo. Each adapter needs the extra of its name."""
