"""One package for each game. `registry` lists them."""
