"""Checking a sheet against its paper."""
