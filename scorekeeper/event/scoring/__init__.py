"""Sheet checks, totals and standings."""
