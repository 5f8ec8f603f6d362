"""Starflight's own pages of play."""
