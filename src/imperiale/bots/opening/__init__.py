"""The tricks in which cards are drawn, which a policy network has learnt by self-play."""
