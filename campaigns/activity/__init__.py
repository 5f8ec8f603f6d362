"""The feed and the roll log."""
