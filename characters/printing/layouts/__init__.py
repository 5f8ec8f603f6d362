"""A module for each game, named by its key, whose `arrange(draft, sheet)` feeds its print templates."""
