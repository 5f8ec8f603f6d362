"""The posts aboard the ship: who holds them, and their orders."""
