"""Turning grids into players and sheets."""
