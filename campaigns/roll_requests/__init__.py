"""The checks that a GM asks players to roll."""
