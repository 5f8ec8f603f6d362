"""The character file and the pack."""
