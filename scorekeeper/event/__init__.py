"""Players, sheets, house rules, standings, awards and seating: frozen values and pure functions."""
