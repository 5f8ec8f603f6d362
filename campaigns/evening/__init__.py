"""Ending an evening: its recap, and its rewards."""
