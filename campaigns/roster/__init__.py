"""The crew board, and characters entering and leaving a campaign."""
