"""The builder's machinery, which knows no game.

A game's pages (`page`) declare controls. A posted page (`submission`) carries each control's value
as it was shown and as it is now, and `saving` applies the ones that differ.
"""
