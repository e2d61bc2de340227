"""What each line of a table holds, the one reader that applies that, and its questions."""
