"""The grid that looks like the paper."""
