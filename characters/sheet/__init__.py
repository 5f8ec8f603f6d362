"""The sheet on screen, and its read-only link."""
