"""The posts aboard a ship, in a game that has them."""

from characters.rules.posts import PostKind, PostOrder, PostRules, best_filling
