"""Ten Paces: a game of duels, as small as a game can be. docs/develop/adding-a-game.md walks through it."""
