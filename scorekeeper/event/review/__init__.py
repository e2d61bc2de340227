"""What the results leave open: things to do, and the outlook for each player."""
