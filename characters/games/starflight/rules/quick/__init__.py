"""Quick builds for Starflight: the arithmetic of each step, done for a role."""
