"""A campaign on paper and in a spreadsheet: the crew, and NPC cards."""
