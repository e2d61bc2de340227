"""Cards, Rummy and Golf: what is legal and what it scores."""
