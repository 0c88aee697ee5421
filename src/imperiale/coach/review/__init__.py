"""The review: each choice graded on what the player could know, and what open cards would have changed."""
