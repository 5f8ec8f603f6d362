"""The crew's ship, as the 1986 computer game has it."""
