"""The Table, its viewscreen, the roll log and awards."""
