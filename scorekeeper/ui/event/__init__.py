"""The Event page: its name, place, dates and logo, beside the house rules."""
