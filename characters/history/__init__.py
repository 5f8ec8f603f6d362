"""Revisions: listing, comparing and restoring them."""
