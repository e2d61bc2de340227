"""One module for each printout."""
