"""The crew's ship: its ledger, hold and purse, Starport and travel."""
