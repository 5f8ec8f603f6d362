"""A GM's edits to a rulebook."""
