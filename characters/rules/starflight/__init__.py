"""The Starflight RPG."""
