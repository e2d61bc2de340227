"""What can be done with a sheet, a player on it or a round."""
