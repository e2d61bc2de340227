"""Turning files into grids of text."""
