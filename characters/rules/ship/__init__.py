"""A crew's ship, in terms that know no game: its state, its ledger and what a game must supply."""
