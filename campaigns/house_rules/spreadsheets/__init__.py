"""A section's entries from a spreadsheet, and as one."""
