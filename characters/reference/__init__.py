"""Each game's rules page."""
