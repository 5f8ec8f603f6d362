"""House rules: a campaign's own catalogue entries."""
