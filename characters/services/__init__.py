"""Every write to a character."""
