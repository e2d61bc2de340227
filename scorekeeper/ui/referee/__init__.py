"""The Referee page: questions about the cards."""
