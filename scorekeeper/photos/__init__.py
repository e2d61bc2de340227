"""Photos of scoresheets: keeping them small, finding the sheet in one, and reading its digits."""
