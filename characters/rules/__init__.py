"""The games, in plain Python: a small shared core and a package for each game."""
