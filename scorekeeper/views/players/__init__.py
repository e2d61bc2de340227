"""What is said of one player, this year and before."""
