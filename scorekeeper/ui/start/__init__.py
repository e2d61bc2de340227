"""The page shown while no event is open."""
