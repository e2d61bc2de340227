"""The Event page: each game's rules, the groups, and the event's name, place, dates and logo."""
