"""The rules in words, and the Referee's answers."""
