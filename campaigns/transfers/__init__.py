"""Giving, paying, looting, healing and resting: acts that more than one ledger records."""
