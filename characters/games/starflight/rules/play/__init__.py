"""Starflight at the table, and between games."""
