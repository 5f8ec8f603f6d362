"""Choosing who is in a fight: now, as late arrivals, or saved ahead as an encounter."""
