"""Backups, restores and safe migrations, on either database."""
