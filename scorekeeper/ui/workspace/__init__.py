"""What every page shares: the open event, preferences and background jobs."""
