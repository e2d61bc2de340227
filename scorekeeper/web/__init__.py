"""The pages that guests' phones are served, on the local network."""
