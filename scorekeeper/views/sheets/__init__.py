"""What is said of a sheet while it is typed, found and checked."""
