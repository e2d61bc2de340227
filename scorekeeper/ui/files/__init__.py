"""Opening, copying, merging and restoring event files."""
