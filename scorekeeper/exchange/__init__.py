"""Importing and exporting spreadsheets, and reading deal files."""
