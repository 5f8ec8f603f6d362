"""The GM's screen, the roll log and awards."""
